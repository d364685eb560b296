// What a traced solution calls to show a value.

#include <cstdio>
#include <iterator>
#include <string>
#include <type_traits>

void stardart_print_note(int line, const char* name, const char* value);

namespace stardart {

template <typename T, typename = void> constexpr bool is_list = false;
template <typename T> constexpr bool is_list<T, decltype(void(std::begin(std::declval<T&>())))> = true;
template <typename T, typename = void> constexpr bool is_pair = false;
template <typename T> constexpr bool is_pair<T, std::void_t<typename T::second_type>> = true;
template <typename T, typename = void> constexpr bool is_adaptor = false;
template <typename T> constexpr bool is_adaptor<T, std::void_t<typename T::container_type>> = true;

// A stack or a queue keeps its items in a protected member.
template <typename Adaptor>
struct Opened : Adaptor {
  static const auto& items(const Adaptor& adaptor) { return adaptor.*&Opened::c; }
};

// What the build fills a variable with until it is set.
template <typename T>
bool is_unset(const T& value) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(&value);
  for (unsigned at = 1; at < sizeof value; at++) {
    if (bytes[at] != bytes[0]) return false;
  }
  return bytes[0] == 0xfe || bytes[0] == 0xaa;
}

template <typename T>
std::string show(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_arithmetic_v<T>) {
    if (is_unset(value)) return "?";
    if (std::is_same_v<T, char>) return value ? "'" + std::string(1, value) + "'" : "'\\0'";
    char text[32];
    snprintf(text, sizeof text, "%.15g", static_cast<double>(value));
    return text;
  } else if constexpr (std::is_same_v<T, std::string>) {
    return '"' + value + '"';
  } else if constexpr (is_pair<T>) {
    return "(" + show(value.first) + ", " + show(value.second) + ")";
  } else if constexpr (is_adaptor<T>) {
    return show(Opened<T>::items(value));
  } else if constexpr (is_list<const T>) {
    std::string text;
    for (const auto& item : value) {
      if (text.size() > STARDART_MOST_VALUE) break;
      text += (text.empty() ? "" : ", ") + show(item);
    }
    return "[" + text + "]";
  } else {
    return "{...}";
  }
}

}  // namespace stardart

template <typename T>
void stardart_note(int line, const char* name, const T& value) {
  stardart_print_note(line, name, stardart::show(value).c_str());
}
