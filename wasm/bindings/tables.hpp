#pragma once

#include <skewlab/data/table.hpp>
#include <skewlab/experiment/memo.hpp>

namespace skewlab::js {

/// Throws an Error unless keepTable has been given this id.
Shared<Table> keptTable(const std::string& id);

}  // namespace skewlab::js
