#pragma once

#include <skewlab/data/table.hpp>

namespace skewlab {

/// A note for each of the first few columns whose values or gaps alone all but tell the class.
Notes giveawaysOf(const Table& table);

}  // namespace skewlab
