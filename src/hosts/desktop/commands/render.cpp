// `pokeable render`: the demo as a still, or as numbered frames.
#include <cmath>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/system.h"
#include "hosts/desktop/commands/commands.h"
#include "hosts/desktop/commands/frame_names.h"
#include "hosts/desktop/commands/progress.h"
#include "hosts/desktop/graphics/canvas.h"
#include "hosts/desktop/graphics/headless_context.h"

namespace pokeable::desktop {
namespace {

class Demo {
 public:
  explicit Demo(const RenderRequest& request) {
    LaunchOptions options = request.options;
    options.demo = true;
    options.frozen_time_s = request.time_s;
    toy_ = request.toy->make(options);
    toy_->attach(canvas_.device());
    canvas_.resize(request.size);
    toy_->resize(make_viewport(request.size, 1.0f));
  }

  Toy& toy() { return *toy_; }

  std::string draw_png() {
    toy_->advance(0.0);
    toy_->draw();
    if (canvas_.device().error_count() > 0) throw Failure("the graphics driver could not draw the picture");
    return encode_png(canvas_.read({0, 0}, canvas_.size()));
  }

 private:
  HeadlessContext context_;
  Canvas canvas_;
  std::unique_ptr<Toy> toy_;
};

void render_still(const RenderRequest& request) {
  require_writable(request.output);
  exit_on_interrupt();
  const std::string png = Demo(request).draw_png();
  defer_interruptions();
  write_file(request.output, png);
}

void render_loop(const RenderRequest& request, double fps) {
  const FrameNames names(request.output);
  if (!names.folder().empty()) make_folder(names.folder());
  require_writable(names.of_frame(0));
  exit_on_interrupt();
  Demo demo(request);
  const auto count = static_cast<int>(std::ceil(demo.toy().demo_loop_s() * fps));
  Progress progress(count, "frames");
  for (int frame = 0; frame < count; ++frame) {
    progress.report(frame, "those are whole");
    command(demo.toy(), "seek", {frame / fps});
    write_file(names.of_frame(frame), demo.draw_png());
  }
}

}  // namespace

void render(const RenderRequest& request) {
  if (request.fps) {
    render_loop(request, *request.fps);
  } else {
    render_still(request);
  }
}

}  // namespace pokeable::desktop
