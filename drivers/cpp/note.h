// What a traced solution calls to show a value.

#include <cstdio>
#include <exception>
#include <iterator>
#include <string>
#include <type_traits>

bool stardart_is_noting();
void stardart_print_note(int probe, const char* values);

namespace stardart {

template <typename T, typename = void> constexpr bool is_list = false;
template <typename T> constexpr bool is_list<T, decltype(void(std::begin(std::declval<T&>())))> = true;
template <typename T, typename = void> constexpr bool is_pair = false;
template <typename T> constexpr bool is_pair<T, std::void_t<typename T::second_type>> = true;
template <typename T, typename = void> constexpr bool is_adaptor = false;
template <typename T> constexpr bool is_adaptor<T, std::void_t<typename T::container_type>> = true;
template <typename T, typename = void> constexpr bool shows_itself = false;
template <typename T> constexpr bool shows_itself<T, decltype(void(&T::stardart_show))> = true;
template <typename T, typename = void> constexpr bool is_match = false;
template <typename T> constexpr bool is_match<T, decltype(void(std::declval<T&>().matched))> = true;

// A stack or a queue keeps its items in a protected member.
template <typename Adaptor>
struct Opened : Adaptor {
  static const auto& items(const Adaptor& adaptor) { return adaptor.*&Opened::c; }
};

// The items of an array, as a list that a template can take.
template <typename T>
struct Items {
  const T *first, *last;
  const T* begin() const { return first; }
  const T* end() const { return last; }
};

template <typename T>
Items<T> items(const T* first, unsigned count) {
  return {first, first + count};
}

#define STARDART_ITEMS(array) stardart::items(array, sizeof array / sizeof array[0])

// What the handler that calls this has caught.
inline std::string caught() {
  try {
    throw;
  } catch (const std::exception& error) {
    return error.what();
  } catch (...) {
    return "";
  }
}

// What the build fills a variable with until it is set.
template <typename T>
bool is_unset(const T& value) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(&value);
  for (unsigned at = 1; at < sizeof value; at++) {
    if (bytes[at] != bytes[0]) return false;
  }
  return bytes[0] == 0xfe || bytes[0] == 0xaa;
}

// Nothing, for a value that cannot be shown.
template <typename T>
std::string show(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    return is_unset(value) ? "?" : value ? "true" : "false";
  } else if constexpr (std::is_arithmetic_v<T>) {
    if (is_unset(value)) return "?";
    // Any other char is being used as a number, so it is shown as one.
    if constexpr (std::is_same_v<T, char>) {
      if (value == 0) return "'\\0'";
      if (value >= ' ' && value <= '~') return "'" + std::string(1, value) + "'";
    }
    char text[32];
    snprintf(text, sizeof text, "%.15g", static_cast<double>(value));
    return text;
  } else if constexpr (std::is_same_v<T, std::string>) {
    return '"' + value + '"';
  } else if constexpr (std::is_same_v<T, const char*> || std::is_same_v<T, char*>) {
    if (!value || is_unset(value)) return "";
    std::string text;
    while (text.size() < 16 && value[text.size()] >= ' ') text += value[text.size()];
    return show(text);
  } else if constexpr (is_match<T>) {
    return show(value.str());
  } else if constexpr (shows_itself<T>) {
    return value.stardart_show();
  } else if constexpr (is_pair<T>) {
    return "(" + show(value.first) + ", " + show(value.second) + ")";
  } else if constexpr (is_adaptor<T>) {
    return show(Opened<T>::items(value));
  } else if constexpr (is_list<const T>) {
    std::string text;
    for (const auto& item : value) {
      if (text.size() > STARDART_MOST_VALUE) break;
      const std::string shown = show(item);
      if (shown.empty()) return "";
      text += (text.empty() ? "" : ", ") + shown;
    }
    return "[" + text + "]";
  } else {
    return "";
  }
}

// What a struct's added member shows itself with, given each field's name and value.
template <typename T, typename... Rest>
std::string fields(const char* name, const T& value, const Rest&... rest) {
  const std::string first = "{" + std::string(name) + ": " + show(value);
  if constexpr (sizeof...(rest) == 0) return first + "}";
  else return first + ", " + fields(rest...).substr(1);
}

template <typename T>
void add(std::string& values, const T& value) {
  const std::string text = show(value);
  values += '\x1d';
  if (text != "?") values.append(text, 0, STARDART_MOST_VALUE);
}

// Reports a value and some variables, and gives the value back.
template <typename T, typename... Reads>
T&& note(int probe, T&& value, const Reads&... reads) {
  if (stardart_is_noting()) {
    std::string values;
    add(values, value);
    (add(values, reads), ...);
    stardart_print_note(probe, values.c_str());
  }
  return static_cast<T&&>(value);
}

}  // namespace stardart
