#pragma once

#include <filesystem>
#include <string>

#include "support/played_game.hpp"

namespace tamaya::benchmarks {

inline const std::filesystem::path kScenes = testing::kSourceFolder / "benchmarks/scenes";

// Builds a game round a scene. `emit` is the body of the function that prints its `line`.
void layOut(const testing::PlayedGame& game, const std::filesystem::path& scene, int size,
            const std::string& emit = "WriteLog(line);");

bool isDrawn(const std::filesystem::path& scene);

// Seconds that ph3 or ph3sx takes under Wine, on the present X display. Throws if the scene does not end.
double timeOnOriginal(const std::filesystem::path& executable, const std::filesystem::path& scene, int size);

}  // namespace tamaya::benchmarks
