// Double-precision functions built from arithmetic, square roots and exact steps such as scaling by a power
// of two. The system's libm rounds differently from platform to platform, and these do not.
//
// Each is good to a few units in the last place unless it says otherwise.
#pragma once

namespace pokeable::rhai::maths {

/// Beyond a million radians, the three lose digits in proportion to the angle.
double sin(double radians);
double cos(double radians);
double tan(double radians);

double asin(double sine);
double acos(double cosine);
double atan(double tangent);
double atan2(double y, double x);

double sinh(double x);
double cosh(double x);
double tanh(double x);
double asinh(double x);
double acosh(double x);
double atanh(double x);

double exp(double x);
double ln(double x);
/// Exact for the powers of ten.
double log10(double x);
/// Exact for a whole exponent whose result fits. Otherwise its error grows with the exponent.
double power(double base, double exponent);
double hypot(double x, double y);

}  // namespace pokeable::rhai::maths
