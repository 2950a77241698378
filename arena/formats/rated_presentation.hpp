// The reports of a format that ranks its bots by their ratings.
#pragma once

#include "arena/report/presentation.hpp"

namespace seabattle::formats {

class RatedPresentation : public report::Presentation {
public:
    std::string advice_on_skills() const override {
        return "Each bot's shooting here is mixed with its opponents' hiding; `bench` and `bench --hiding` "
               "tell them apart.";
    }
};

}  // namespace seabattle::formats
