// Checks exercise 22 against a kernel that takes every sample, through the same texture. Heights
// are whole and steps are whole 256ths, so a sample's place is exact however an answer works it
// out.
#include <algorithm>

#include <common/exercise/harness.hpp>
#include <warpwise/launch.hpp>
#include <warpwise/texture.hpp>

#include "../task.hpp"

void cast_shadows(Land land, float3 step, float* scratch, float* light);

namespace {

__global__ void take_every_sample(Land land, float3 step, float* light) {
  const int pixel = blockIdx.x * blockDim.x + threadIdx.x;
  if (pixel >= land.columns * land.rows) return;
  const int column = pixel % land.columns, row = pixel / land.columns;
  float x = column + 0.5f, y = row + 0.5f;
  float z = tex2D<float>(land.heights, x, y);
  bool is_lit = true;
  while (is_lit && z < land.highest) {
    x += step.x, y += step.y, z += step.z;
    if (x < 0 || y < 0 || x >= land.columns || y >= land.rows) break;
    is_lit = tex2D<float>(land.heights, x, y) <= z;
  }
  light[pixel] = is_lit ? 1 : 0;
}

// A plain below sea level with a hill near its middle, and masts that are one pixel thick.
std::vector<float> random_heights(int columns, int rows, int masts) {
  using exercise::random_float, exercise::random_int;
  constexpr float kPlain = -10, kHill = 12, kMast = 40;
  const float hill_x = columns * random_float(0.4f, 0.6f), hill_y = rows * random_float(0.4f, 0.6f);
  std::vector<float> heights;
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      const float hill = kHill - std::hypot(x - hill_x, y - hill_y);
      heights.push_back(kPlain + std::round(std::max(hill, 0.0f)));
    }
  }
  for (int mast = 0; mast < masts; ++mast) {
    heights[random_int(0, columns * rows - 1)] = kPlain + std::round(kMast * random_float(0.9f, 1));
  }
  return heights;
}

float3 step_to_sun(double degrees, double climb) {
  const double angle = degrees * std::acos(-1.0) / 180;
  const auto in_256ths = [](double x) { return static_cast<float>(std::round(x * 256) / 256); };
  return {in_256ths(std::cos(angle)), in_256ths(std::sin(angle)), in_256ths(climb)};
}

}  // namespace

void exercise::run_case() {
  const int columns = size("columns"), rows = size("rows");
  const std::vector<float> heights = random_heights(columns, rows, size("masts"));
  const float3 step = step_to_sun(number("degrees"), number("climb"));

  // The simulator checks a fetch from an array far faster than one from a buffer.
  const ww::CudaArray<float> map(ww::array_2d(columns, rows), heights);
  ww::Sampling sampling;
  sampling.filter = cudaFilterModeLinear;
  const ww::Texture texture(map, sampling);
  const Land land = {texture.get(), columns, rows,
                     *std::max_element(heights.begin(), heights.end())};

  ww::DeviceBuffer<float> want(heights.size());
  take_every_sample<<<ww::blocks_for(heights.size(), 256), 256>>>(land, step, want.data());
  ww::check_launch();

  ww::DeviceBuffer<float> scratch = output<float>(heights.size() / 4 + 1024);
  ww::DeviceBuffer<float> light = output<float>(heights.size());
  call([&] { cast_shadows(land, step, scratch.data(), light.data()); });
  expect_picture("light", light.to_host(), want.to_host(), columns);
}
