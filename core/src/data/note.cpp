#include <algorithm>
#include <skewlab/data/note.hpp>
#include <utility>

namespace skewlab {

Note::Note(std::string_view code, std::string_view pattern, std::initializer_list<Field> details)
    : code(code), details(details) {
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const auto close = pattern.find('}', open);
    message += pattern.substr(0, open);
    message += find(this->details, pattern.substr(open + 1, close - open - 1))->text();
    pattern.remove_prefix(close + 1);
  }
  message += pattern;
}

bool Note::operator==(const Note& other) const = default;

void merge(Notes& notes, const Notes& more) {
  for (const Note& note : more) {
    if (std::ranges::find(notes, note) == notes.end()) notes.push_back(note);
  }
}

Notes withDetail(Notes notes, const Field& detail) {
  for (Note& note : notes) note.details.push_back(detail);
  return notes;
}

Notes acrossFolds(std::span<const Notes> folds) {
  Notes all;
  for (const Notes& notes : folds) merge(all, notes);
  if (folds.size() == 1) return all;
  for (Note& note : all) {
    const auto gaveIt = [&](const Notes& notes) { return std::ranges::find(notes, note) != notes.end(); };
    note.details.emplace_back("folds", std::ranges::count_if(folds, gaveIt));
  }
  return withDetail(std::move(all), {"of", folds.size()});
}

Error::Error(Note note) : std::runtime_error(note.message), note_(std::move(note)) {}

void fail(std::string_view code, std::string_view pattern, std::initializer_list<Field> details) {
  throw Error(Note(code, pattern, details));
}

}  // namespace skewlab
