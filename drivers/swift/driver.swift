// Calls a Swift solution on batches of games. The protocol is in docs/architecture.md.

#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#else
  import ucrt
#endif

enum Stardart {
  private static let limit = most("NUMBER"), mostDetail = most("DETAIL")
  private static let notAScore = Int32(limit + 1), threw = Int32(limit + 2)
  private static let requests = dup(0), replies = dup(1)

  /// Runs before the solution's globals. It then reads an empty input, and is mute until `serve`.
  static func open() {
    _ = (requests, replies)
    #if os(Windows)
      _setmode(requests, _O_BINARY)
      _setmode(replies, _O_BINARY)
      let nowhere = "NUL"
    #else
      let nowhere = "/dev/null"
    #endif
    dup2(fileno(fopen(nowhere, "r")), 0)
    dup2(fileno(fopen(nowhere, "w")), 1)
    if getenv("STARDART_WATCHED") != nil { setvbuf(stdout, nil, _IONBF, 0) }
    say(#"{"type":"started"}"#)
  }

  static func at(_ place: Int) {
    say(#"{"type":"at","place":\#(place)}"#)
  }

  /// Gives a game's answer and, if asked, what was returned as text.
  typealias Play = (String, Bool) throws -> (Int32, String)

  static func playing<Value>(_ solve: @escaping (String) throws -> Value) -> Play {
    { game, isShown in
      let value = try solve(game)
      return (answer(value), isShown ? String(reflecting: value) : "")
    }
  }

  /// Fresh state takes a new process, so the header's third number is not read.
  static func serve(_ variants: [Play]) {
    say(#"{"type":"ready","hasFunction":true}"#)
    fflush(nil)
    if getenv("STARDART_WATCHED") != nil { dup2(2, 1) }
    while true {
      let header = receive(16).withUnsafeBytes { Array($0.bindMemory(to: Int32.self)) }
      let games = receive(Int(header[1])).split(separator: 10).map { String(decoding: $0, as: UTF8.self) }
      let play = variants[Int(header[3])]
      var answers: [Int32] = []
      var detail = ""
      let elapsed = ContinuousClock().measure {
        for game in games {
          do {
            (notes, turns) = (0, 0)
            let (answer, shown) = try play(game, games.count == 1)
            answers.append(answer)
            detail = shown
          } catch {
            answers.append(threw)
            if games.count == 1 { detail = String(describing: error) }
          }
        }
      }
      let ns = Int(elapsed / .nanoseconds(1))
      let line = String(detail.prefix(mostDetail).map { $0.isNewline ? " " : $0 })
      send(answers.withUnsafeBytes { Array($0) } + Array("\(ns)\t0\t0\t\(line)\n".utf8))
    }
  }

  private static let mostNotes = most("NOTES"), mostValue = most("VALUE"), mostTurns = most("TURNS")
  /// They are counted only in a game.
  private static var notes = Int.max, turns = Int.min

  static func turn() {
    turns += 1
    if turns > mostTurns { _exit(1) }
  }

  @discardableResult
  static func note<Value>(_ probe: Int, _ value: Value, _ reads: [Any]) -> Value {
    guard notes < mostNotes else { return value }
    let texts = ([value] + reads).map { "\u{1d}" + show($0, depth: 0).prefix(mostValue) }
    print("\u{1e}\(notes) \(probe)\(texts.joined())\u{1f}", terminator: "")
    notes += 1
    return value
  }

  /// Nothing, for a value that cannot be shown.
  private static func show(_ value: Any, depth: Int) -> String {
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional { return mirror.children.first.map { show($0.value, depth: depth) } ?? "nil" }
    if value is any StringProtocol || value is Character || value is Unicode.Scalar { return String(reflecting: "\(value)") }
    if value is any Numeric || value is Bool || mirror.displayStyle == .enum { return "\(value)" }
    let isOwn = String(reflecting: type(of: value)).hasPrefix("main.")
    guard depth < 4, isOwn || [.collection, .set, .dictionary, .tuple].contains(mirror.displayStyle) else { return "" }
    var items = mirror.children.prefix(mostValue).map { label, item -> String in
      let text = show(item, depth: depth + 1)
      if mirror.displayStyle == .dictionary { return Mirror(reflecting: item).children.map { show($0.value, depth: depth + 1) }.joined(separator: ": ") }
      return label.map { $0.hasPrefix(".") ? text : "\($0): \(text)" } ?? text
    }
    // Their order differs from one run to the next.
    if mirror.displayStyle == .dictionary || mirror.displayStyle == .set { items.sort() }
    let list = items.joined(separator: ", ")
    return isOwn || mirror.displayStyle == .tuple ? "(\(list))" : "[\(list)]"
  }

  static func most(_ name: String) -> Int {
    Int(atoi(getenv("STARDART_MOST_" + name)))
  }

  private static func answer<Value>(_ value: Value) -> Int32 {
    let whole: Int?
    if let number = value as? Int {
      whole = number
    } else if let number = value as? any BinaryInteger {
      whole = Int(exactly: number)
    } else {
      whole = (value as? any BinaryFloatingPoint).flatMap { Int(exactly: Double($0)) }
    }
    guard let score = whole, score.magnitude <= limit else { return notAScore }
    return Int32(score)
  }

  private static func receive(_ length: Int) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: length)
    var at = 0
    while at < length {
      let count = bytes[at...].withUnsafeMutableBytes { read(requests, $0.baseAddress, numericCast($0.count)) }
      if count <= 0 { exit(0) }
      at += Int(count)
    }
    return bytes
  }

  private static func say(_ message: String) {
    send(Array("\(message)\n".utf8))
  }

  private static func send(_ bytes: [UInt8]) {
    var at = 0
    while at < bytes.count {
      let count = bytes[at...].withUnsafeBytes { write(replies, $0.baseAddress, numericCast($0.count)) }
      if count <= 0 { exit(0) }
      at += Int(count)
    }
  }
}
