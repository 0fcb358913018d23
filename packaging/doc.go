// Package packaging holds the CMake and pkg-config templates that build.sh fills
// in. Its tests use the results as a user would, from outside the checkout.
package packaging
