#include "expose.hpp"

#include <new>

namespace skewlab::js {

val guarded(Call* call, const val& arguments) {
  try {
    return object({{"value", call(arguments)}});
  } catch (const Error& error) {
    return object({{"error", error.note()}});
  } catch (const std::bad_alloc&) {
    return object({{"error", Note("out-of-memory", "There is not enough memory for this. Use fewer rows.")}});
  } catch (const std::exception& error) {
    return object({{"error", Note("internal", "A fault in Skewlab: {what}", {{"what", error.what()}})}});
  }
}

}  // namespace skewlab::js
