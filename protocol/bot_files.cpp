#include "protocol/bot_files.hpp"

#include <boost/endian/conversion.hpp>
#include <boost/locale/encoding_utf.hpp>

#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle {

std::string decode_text(std::string_view bytes, const std::string& source) {
    const bool big_endian = bytes.starts_with("\xfe\xff") || (bytes.size() >= 2 && bytes[0] == 0);
    const bool little_endian = bytes.starts_with("\xff\xfe") || (bytes.size() >= 2 && bytes[1] == 0);
    const auto load = big_endian ? boost::endian::load_big_u16 : boost::endian::load_little_u16;
    std::u16string units;
    for (; (big_endian || little_endian) && bytes.size() >= 2; bytes.remove_prefix(2)) {
        units += static_cast<char16_t>(load(reinterpret_cast<const unsigned char*>(bytes.data())));
    }
    const std::string text =
        units.empty() ? std::string(bytes) : boost::locale::conv::utf_to_utf<char>(units);
    if ((!units.empty() && !bytes.empty()) || !is_utf8(text) || text.find('\0') != std::string::npos) {
        throw InputError(source + ": not UTF-8 or UTF-16 text; save the file as UTF-8");
    }
    return std::string(without_byte_order_mark(text));
}

Json parse_document(std::string_view bytes, const std::string& source, int first_line) {
    if (bytes.size() > max_document_bytes) {
        throw InputError(source + ": larger than the limit of 1 MiB");
    }
    return parse_json(decode_text(bytes, source), source, first_line);
}

}  // namespace seabattle
