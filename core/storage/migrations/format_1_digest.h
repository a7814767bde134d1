#pragma once

#include <istream>
#include <set>

namespace cuebook::format1 {

/// The ids of the analyses in a format-1 document whose results were current when it was saved.
/// The document must be sound.
std::set<int> currentAnalyses(std::istream& document);

} // namespace cuebook::format1
