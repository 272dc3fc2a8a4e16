// Slows a simulation that the machine cannot keep up with.
//
// Left to catch up, such a simulation makes each frame longer than the last, and ends just as slow, at two or
// three frames a second. Held to a share of the time, it leaves the rest for drawing.
#pragma once

namespace pokeable {

class Workload {
 public:
  // Advancing the toy by `elapsed_s`, at the present `affordable_rate`, took `cost_s`.
  void count(double elapsed_s, double cost_s);

  // What to multiply the simulation's rate by. It is 1 on a machine that keeps up.
  double affordable_rate() const;
  // The share of recent time that the simulation took.
  double share_of_time() const { return cost_s_ / elapsed_s_; }

 private:
  // How long a frame is remembered, roughly. One hitch within it changes nothing.
  static constexpr double memory_s = 0.3;

  // Fading sums.
  double elapsed_s_ = memory_s;
  double simulated_s_ = memory_s;
  double cost_s_ = 0.0;
};

}  // namespace pokeable
