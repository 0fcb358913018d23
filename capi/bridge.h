/* What the Go files see of C. Each includes this, so the compiler compares every
 * export with its declaration in the public header. */
#pragma once

#include "gridnav.h"

/* cgo cannot write const, except through a typedef. */
typedef const char const_char;
typedef const uint8_t const_byte;
typedef const double const_double;
typedef const gn_agent const_agent;
typedef const gn_goal const_goal;
typedef const gn_grid_config const_grid_config;
typedef const gn_obstacle const_obstacle;
typedef const gn_obstacle_config const_obstacle_config;
typedef const gn_options const_options;
typedef const gn_pose const_pose;
typedef const gn_profile_config const_profile_config;
typedef const gn_query const_query;
typedef const gn_ray const_ray;
typedef const gn_vec const_vec;

/* The calling thread's last error message. */
enum { MESSAGE_SIZE = 256 };
char *gridnav_message(void);
