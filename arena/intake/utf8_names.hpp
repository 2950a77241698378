// Makes libarchive take and give names in UTF-8. It goes by the thread's locale.
#pragma once

#include <clocale>

namespace seabattle::intake {

class Utf8Names {
public:
    Utf8Names() {
        static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        before_ = uselocale(utf8);
    }
    ~Utf8Names() { uselocale(before_); }
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;

private:
    locale_t before_;
};

}  // namespace seabattle::intake
