#include "status_bar.hpp"

#include <cstdio>

#include <warpwise/device.hpp>

#include "../../tools/caption/caption.hpp"
#include "controls.hpp"

namespace {

std::string describe(const Settings& settings) {
  char text[200];
  std::snprintf(text, sizeof text, "density %.2f    brightness %.2f    %s    %s    %s",
                settings.density, settings.brightness, palette_name(settings.palette),
                settings.nearest ? "nearest" : "trilinear", settings.lit ? "lit" : "unlit");
  return text;
}

// A remark in brackets is about the device's own clock. Frames are timed by the host's.
std::string device_name() {
  const std::string name = warpwise::device_properties().name;
  return name.substr(0, name.find(" ("));
}

}  // namespace

StatusBar::StatusBar() : device_(device_name()), rate_(device_) {}

int StatusBar::height_at(int width) { return lesson::caption_height(4, width); }

void StatusBar::draw(warpwise::Window& window, const Settings& settings, int top) {
  count_frame();
  const int width = window.width();
  const std::vector<std::string> lines{rate_, describe(settings), kKeyHelp[0], kKeyHelp[1]};
  if (lines != lines_ || width != width_) paint(lines, width);
  window.draw(pixels_, width, height_at(width), 0, top);
}

void StatusBar::print_summary(const Settings& settings, int width, int height) const {
  std::printf("%d frames at %s\n", frames_, rate_text(frames_, glfwGetTime() - start_).c_str());
  std::printf("last view: --width %d --height %d --yaw %g --pitch %g --zoom %g --density %g "
              "--brightness %g --palette %s%s%s\n",
              width, height, settings.yaw, settings.pitch, settings.zoom, settings.density,
              settings.brightness, palette_name(settings.palette),
              settings.nearest ? " --nearest" : "", settings.lit ? "" : " --unlit");
}

std::string StatusBar::rate_text(int frames, double seconds) const {
  char text[64];
  std::snprintf(text, sizeof text, "%.1f frames per second, on ", frames / seconds);
  return text + device_;
}

void StatusBar::count_frame() {
  constexpr double kSecondsBetweenUpdates = 0.5;  // A number that changes faster is hard to read.
  ++frames_;
  const double now = glfwGetTime();
  if (now - counted_at_ < kSecondsBetweenUpdates) return;
  rate_ = rate_text(frames_ - counted_frames_, now - counted_at_);
  counted_frames_ = frames_;
  counted_at_ = now;
}

void StatusBar::paint(const std::vector<std::string>& lines, int width) {
  constexpr uchar4 kPaper{24, 28, 40, 255};
  constexpr uchar4 kInk{225, 230, 240, 255};
  lines_ = lines;
  width_ = width;
  pixels_.clear();
  for (const bool ink : lesson::draw_caption(lines, width)) pixels_.push_back(ink ? kInk : kPaper);
}
