// What the arena needs to know of Unicode, from ICU. All text here is UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "protocol/error.hpp"

namespace seabattle {

class NotText : public InputError {
public:
    using InputError::InputError;
};

/// The text of a file that was saved as UTF-8 or UTF-16, without its byte order mark. Throws a NotText
/// that starts with `source`.
std::string text_of_file(std::string_view bytes, const std::string& source);

/// A file's text, and what it takes to save it as it was.
struct DecodedFile {
    std::string text;  ///< Without its byte order mark.
    std::string charset;
    bool has_mark = false;
};

/// The same, but a file that is not in UTF-8 or UTF-16 is in `charset`, if that is given.
DecodedFile decode_file(std::string_view bytes, const std::string& source, const std::string& charset = "");
std::string encode_file(const DecodedFile& file);

/// The columns that a character takes on a terminal: 0, 1 or 2.
int character_width(char32_t character);

/// A letter or digit of any script, or an accent or other mark that is written with one.
bool is_word_character(char32_t character);

/// Whether it has a letter of a script that runs from right to left.
bool has_right_to_left(std::string_view text);

/// In normal form C. A Mac writes `é` in a file's name as two characters, and other systems as one.
std::string composed(std::string_view text);

/// For comparing texts whatever their letter case.
std::string case_folded(std::string_view text);

/// The same for texts that look alike, as with a Cyrillic letter for a Latin one. It is not fit to be shown.
std::string look_of(std::string_view text);

}  // namespace seabattle
