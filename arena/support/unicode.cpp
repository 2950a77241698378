#include "arena/support/unicode.hpp"

#include <fmt/format.h>
#include <unicode/bytestream.h>
#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <span>

#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

/// UTF-16 if ICU finds it. Its guesses at code pages would be silent misreads.
const char* encoding_of(std::string_view bytes, icu::ErrorCode& status) {
    constexpr int no_evidence = 10;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const char* name = ucsdet_getName(match, status);
        if (std::string_view(name).starts_with("UTF-16") &&
            ucsdet_getConfidence(match, status) > no_evidence) {
            return name;
        }
    }
    return "UTF-8";
}

bool has_category(char32_t character, std::uint32_t categories) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

}  // namespace

std::string text_of_file(std::string_view bytes, const std::string& source) {
    return decode_file(bytes, source).text;
}

DecodedFile decode_file(std::string_view bytes, const std::string& source, const std::string& charset) {
    icu::ErrorCode status;
    const std::string unicode = encoding_of(bytes, status);
    const bool is_other = !charset.empty() && unicode == "UTF-8" && !is_utf8(bytes);
    DecodedFile file{.charset = is_other ? charset : unicode};
    const icu::LocalUConverterPointer converter(ucnv_open(file.charset.c_str(), status));
    if (status.isFailure()) {
        throw InputError(
            fmt::format("\"{}\" is no known character set, as windows-1252 is", printable(charset, 40)));
    }
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, status);
    std::u16string units(bytes.size(), u'\0');
    units.resize(ucnv_toUChars(converter.getAlias(), units.data(), static_cast<int>(units.size()),
                               bytes.data(), static_cast<int>(bytes.size()), status));
    if (const auto nul = std::ranges::find(units, u'\0'); status.isFailure() || nul != units.end()) {
        throw NotText(fmt::format("{}: line {}: not {} text; save the file as UTF-8", source,
                                  1 + std::count(units.begin(), nul, u'\n'),
                                  is_other ? printable(charset) : "UTF-8 or UTF-16"));
    }
    std::string text;
    icu::UnicodeString(units.data(), static_cast<int>(units.size())).toUTF8String(text);
    file.text = without_byte_order_mark(text);
    file.has_mark = file.text.size() < text.size();
    return file;
}

std::string encode_file(const DecodedFile& file) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8((file.has_mark ? "\uFEFF" : "") + file.text);
    std::string bytes(text.extract(0, text.length(), nullptr, 0, file.charset.c_str()), '\0');
    text.extract(0, text.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()),
                 file.charset.c_str());
    return bytes;
}

int character_width(char32_t character) {
    const auto property = [&](UProperty which) {
        return u_getIntPropertyValue(static_cast<UChar32>(character), which);
    };
    const int syllable_part = property(UCHAR_HANGUL_SYLLABLE_TYPE);
    if (has_category(character, U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK) ||
        syllable_part == U_HST_VOWEL_JAMO || syllable_part == U_HST_TRAILING_JAMO) {
        return 0;
    }
    const int width = property(UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

bool is_word_character(char32_t character) {
    const auto point = static_cast<UChar32>(character);
    // A mark that draws nothing would make two names look alike.
    return u_hasBinaryProperty(point, UCHAR_POSIX_ALNUM) ||
           (has_category(character, U_GC_MN_MASK | U_GC_MC_MASK) &&
            !u_hasBinaryProperty(point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT));
}

bool has_right_to_left(std::string_view text) {
    const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    for (int at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
        if (const UCharDirection way = u_charDirection(letters.char32At(at));
            way == U_RIGHT_TO_LEFT || way == U_RIGHT_TO_LEFT_ARABIC) {
            return true;
        }
    }
    return false;
}

std::string composed(std::string_view text) {
    icu::ErrorCode status;
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
    return result;
}

std::string case_folded(std::string_view text) {
    std::string folded;
    return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(folded);
}

std::string look_of(std::string_view text) {
    icu::ErrorCode error;
    const icu::LocalUSpoofCheckerPointer checker(uspoof_open(error));
    icu::UnicodeString skeleton;
    std::string look;
    return uspoof_getSkeletonUnicodeString(checker.getAlias(), 0,
                                           icu::UnicodeString::fromUTF8(text).foldCase(), skeleton, error)
        .toUTF8String(look);
}

}  // namespace seabattle
