// JavaScript arguments as C++ values. wasm/arguments.ts has checked their types; the core checks their
// content.
#pragma once

#include <emscripten/val.h>

#include <skewlab/experiment/scene.hpp>

namespace skewlab::js {

using emscripten::val;

/// The items of a plain array.
std::vector<val> itemsOf(const val& array);
Options optionsFrom(const val& object);
/// Empty for undefined.
Vector vectorFrom(const char* name, const val& array);
Labels labelsFrom(const char* name, const val& array);
Matrix matrixFrom(const char* name, const val& dataset);
Dataset datasetFrom(const char* name, const val& dataset);
std::vector<Sampler> samplersFrom(const val& array);
Scene sceneFrom(const val& scene);

}  // namespace skewlab::js
