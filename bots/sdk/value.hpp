// The SDK's names for the reader of messages in protocol/value.hpp.
#pragma once

#include "protocol/value.hpp"

namespace seabattle::sdk {

using wire::MessageParser;
using wire::Value;

}  // namespace seabattle::sdk
