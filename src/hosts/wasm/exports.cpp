// The functions that the page calls, each a thin wrapper of the Toy interface. hosts/web/toy.ts is the
// other half. Numbers pass directly. Anything else is an encoded value: the page writes it where
// `reserve_request` says, and a returned address holds the reply until the next call.
#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "engine/gpu/gl/gl_device.h"
#include "hosts/wasm/page_toy.h"
#include "hosts/wasm/toy_description.h"
#include "hosts/wasm/value_codec.h"
#include "hosts/wasm/webgpu_device.h"

namespace pokeable::exports {
namespace {

struct Host {
  std::unique_ptr<gpu::Device> device;
  gpu::GlDevice* gl_device = nullptr;  // `device`, when it is that kind.
  std::unique_ptr<Toy> toy;
  std::vector<std::byte> request;
  std::vector<std::byte> reply;
  double last_pointer_time_s = 0.0;
};

[[clang::no_destroy]] Host host;

Value request() {
  std::span<const std::byte> bytes = host.request;
  return decode_value(bytes);
}

const std::byte* reply(const Value& value) {
  host.reply.clear();
  encode_value(value, host.reply);
  return host.reply.data();
}

const std::byte* reply_with(const Result& result) {
  return reply(Value::object({{"value", result.value}, {"error", result.error}}));
}

}  // namespace

#define EXPORT(name) __attribute__((export_name(name)))

EXPORT("reserveRequest") std::byte* reserve_request(std::size_t size) {
  host.request.resize(size);
  return host.request.data();
}

// The request is the URL's query string.
EXPORT("start") const std::byte* start(bool reduced_motion, bool is_phone, std::uint32_t luck) {
  LaunchOptions options = parse_launch_options(request().string());
  options.reduced_motion = reduced_motion;
  options.is_phone = is_phone;
  options.luck = luck;
  host.toy = make_page_toy(options);
  return reply(describe(*host.toy, options));
}

EXPORT("attach") void attach(bool webgpu) {
  // The lost device outlives this call, since the toy may refer to it while letting go of it.
  const std::unique_ptr<gpu::Device> lost = std::move(host.device);
  std::unique_ptr<gpu::GlDevice> gl_device = webgpu ? nullptr : std::make_unique<gpu::GlDevice>();
  host.gl_device = gl_device.get();
  host.device = webgpu ? gpu::make_webgpu_device() : std::move(gl_device);
  host.toy->attach(*host.device);
}

// Replies with the size that the canvas must have.
EXPORT("resize") const std::byte* resize(float css_width, float css_height, float device_pixel_ratio) {
  const Viewport viewport = make_viewport({css_width, css_height}, device_pixel_ratio);
  if (host.gl_device != nullptr) host.gl_device->set_screen(viewport.pixel_size.x, viewport.pixel_size.y);
  host.toy->resize(viewport);
  return reply(Value::object({{"width", viewport.pixel_size.x}, {"height", viewport.pixel_size.y}}));
}

EXPORT("setInsets") void set_insets(float left, float top, float right, float bottom) {
  host.toy->set_insets({left, top, right, bottom});
}

EXPORT("countFrame") void count_frame(double interval_s, bool was_busy) {
  if (was_busy) {
    host.toy->count_busy_frame(interval_s);
  } else {
    host.toy->quality().count_idle_frame(interval_s);
  }
}

EXPORT("advance") void advance(double elapsed_s) {
  host.toy->keep_up(elapsed_s);
}

EXPORT("needsDraw") bool needs_draw() {
  return host.toy->needs_draw();
}

EXPORT("draw") void draw() {
  host.toy->draw();
}

EXPORT("pointer")
void pointer(PointerPhase phase, int id, PointerButton button, PointerKind kind, float x, float y,
             double time_s, float pressure) {
  host.last_pointer_time_s = std::max(host.last_pointer_time_s, time_s);
  host.toy->pointer({phase, id, button, kind, {x, y}, host.last_pointer_time_s, pressure});
}

EXPORT("wheel") void wheel(float x, float y, float delta_px, bool is_pinch) {
  host.toy->wheel({{x, y}, delta_px, is_pinch});
}

EXPORT("doubleClick") void double_click(float x, float y) {
  host.toy->double_click({x, y});
}

// The request is the key.
EXPORT("key") bool key(bool is_repeat) {
  return host.toy->key(request().string(), is_repeat);
}

// The request is the button's name.
EXPORT("press") const std::byte* press() {
  return reply_with(host.toy->press(request().string()));
}

// The request is [name, arguments], followed by the command's bytes.
EXPORT("call") const std::byte* call() {
  std::span<const std::byte> bytes = host.request;
  const Value command = decode_value(bytes);
  return reply_with(host.toy->call(command[0].string(), command[1], bytes));
}

// When this changes, `controls` has a new list in place of the one in `start`'s reply.
EXPORT("controlsRevision") int controls_revision() {
  return host.toy->controls().revision();
}

EXPORT("controls") const std::byte* controls() {
  return reply(describe(host.toy->controls()));
}

// Replies with their names.
EXPORT("disabledButtons") const std::byte* disabled_buttons() {
  Value names = Value::array();
  for (const Control& control : host.toy->controls().all()) {
    if (!control.is_enabled) names.push(control.name);
  }
  return reply(names);
}

// In the order of the list.
EXPORT("controlValues") const std::byte* control_values() {
  Value values = Value::array();
  for (const Control& control : host.toy->controls().all()) {
    values.push(control.value);
  }
  return reply(values);
}

// Replies with a [recipe, strength] for each.
EXPORT("takeCues") const std::byte* take_cues() {
  Value cues = Value::array();
  for (const SoundCue& cue : host.toy->sounds().take_cues()) {
    cues.push(Value::array({cue.recipe, cue.strength}));
  }
  return reply(cues);
}

EXPORT("takeToasts") const std::byte* take_toasts() {
  Toasts& toasts = host.toy->toasts();
  Value list = Value::array();
  for (const std::string& text : toasts.take_new()) {
    list.push(Value::object(
        {{"text", text}, {"isBadge", toasts.is_badge(text)}, {"isWarning", toasts.is_warning(text)}}));
  }
  return reply(list);
}

EXPORT("theme") const std::byte* theme() {
  const auto [accent, is_dark] = host.toy->theme();
  return reply(Value::object({{"accent", accent ? Value(*accent) : Value()}, {"isDark", is_dark}}));
}

EXPORT("readouts") const std::byte* readouts() {
  Value list = Value::array();
  for (const Readout& readout : host.toy->readouts()) {
    list.push(Value::object({{"label", readout.label}, {"value", readout.value}, {"unit", readout.unit}}));
  }
  return reply(list);
}

}  // namespace pokeable::exports
