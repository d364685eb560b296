/** Numbers nearer to 0 than this are printed from a table. Every standard score is. */
const TABLE_REACH = 16_384;
const ENTRY_BYTES = 8;

/** Gathers output as bytes, because making a string of each score costs more than scoring. */
export class OutputBuffer {
  private bytes = Buffer.allocUnsafeSlow(256 * 1024);
  private view = new DataView(this.bytes.buffer);
  private length = 0;
  /** Each entry is a number's line, with the line's length in its last byte. Filled on demand. */
  private readonly table = new Int32Array((2 * TABLE_REACH * ENTRY_BYTES) / 4);

  text(text: string): void {
    this.reserve(text.length * 3);
    this.length += this.bytes.write(text, this.length);
  }

  numberLine(value: number): void {
    if (Math.abs(value) >= TABLE_REACH) {
      this.text(`${value}\n`);
      return;
    }
    const { table } = this;
    const entry = (value + TABLE_REACH) * 2;
    if (table[entry] === 0) this.learn(value, entry);
    this.reserve(ENTRY_BYTES);
    this.view.setInt32(this.length, table[entry]!, true);
    this.view.setInt32(this.length + 4, table[entry + 1]!, true);
    this.length += table[entry + 1]! >> 24;
  }

  /** The bytes are good until the next write. */
  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }

  private learn(value: number, entry: number): void {
    const line = Buffer.alloc(ENTRY_BYTES);
    line[ENTRY_BYTES - 1] = line.write(`${value}\n`);
    this.table.set([line.readInt32LE(0), line.readInt32LE(4)], entry);
  }

  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(2 * (this.length + more));
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }
}
