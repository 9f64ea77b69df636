#pragma once

#include <initializer_list>
#include <skewlab/data/value.hpp>
#include <span>
#include <stdexcept>
#include <vector>

namespace skewlab {

/// Something that the caller should know. `code` and `details` let a page word it in any language.
struct Note {
  /// Each {name} in `pattern` is replaced by the detail of that name.
  Note(std::string_view code, std::string_view pattern, std::initializer_list<Field> details = {});

  bool operator==(const Note& other) const;

  std::string code;
  std::string message;
  Fields details;
};

using Notes = std::vector<Note>;

/// Adds the notes that `notes` lacks.
void merge(Notes& notes, const Notes& more);
Notes withDetail(Notes notes, const Field& detail);
/// Each distinct note of several folds once, with the details `folds`, how many gave it, and `of`.
Notes acrossFolds(std::span<const Notes> folds);

/// Bad input. Nothing has been changed.
class Error : public std::runtime_error {
 public:
  explicit Error(Note note);
  const Note& note() const { return note_; }

 private:
  Note note_;
};

[[noreturn]] void fail(std::string_view code, std::string_view pattern,
                       std::initializer_list<Field> details = {});

}  // namespace skewlab
