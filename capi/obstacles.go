package main

// #include "bridge.h"
import "C"

import "github.com/gridnav/gridnav/nav"

var circle = nav.Circle(0).Points

func toObstacleConfig(config *C.gn_obstacle_config) nav.ObstacleConfig {
	unreserved(need(config, "config").reserved[:], "gn_obstacle_config")
	s := &config.shape
	shape := nav.Shape{Points: vecs(array(s.points, s.point_count, "points")), Radius: float64(s.radius), Closed: bool(s.closed)}
	if len(shape.Points) == 0 {
		shape.Points = circle
	}
	return nav.ObstacleConfig{Shape: shape, At: toVec(config.pose.at), Angle: float64(config.pose.angle), Cost: uint8(config.cost)}
}

//export gn_grid_add_obstacle
func gn_grid_add_obstacle(h C.gn_grid, config *C.const_obstacle_config, added *C.gn_obstacle) C.gn_error {
	blank(added)
	return use(handle(h), writes, func(g *grid) error {
		need(added, "obstacle")
		atMost(g.obstacles.live()+1, C.GN_MAX_COUNT, "obstacles")
		obstacle, err := g.AddObstacle(toObstacleConfig(config))
		if err == nil {
			*added = C.gn_obstacle(g.obstacles.add(obstacle))
		}
		return err
	})
}

//export gn_grid_move_obstacles
func gn_grid_move_obstacles(h C.gn_grid, obstacles *C.const_obstacle, count C.int32_t, poses *C.const_pose) C.gn_error {
	return use(handle(h), writes, func(g *grid) error {
		poses := array(poses, count, "poses")
		var first firstError
		for i, each := range array(obstacles, count, "obstacles") {
			obstacle, _ := g.obstacles.find(handle(each))
			first.note("obstacles", i, g.MoveObstacle(obstacle, toVec(poses[i].at), float64(poses[i].angle)))
		}
		return first.err
	})
}

//export gn_grid_set_obstacle
func gn_grid_set_obstacle(h C.gn_grid, obstacle C.gn_obstacle, config *C.const_obstacle_config) C.gn_error {
	return use(handle(h), writes, func(g *grid) error {
		return g.SetObstacle(g.obstacles.need(handle(obstacle), "obstacle"), toObstacleConfig(config))
	})
}

//export gn_grid_remove_obstacle
func gn_grid_remove_obstacle(h C.gn_grid, obstacle C.gn_obstacle) C.gn_error {
	return use(handle(h), writes, func(g *grid) error {
		removed := g.obstacles.need(handle(obstacle), "obstacle")
		g.obstacles.remove(handle(obstacle))
		return g.RemoveObstacle(removed)
	})
}
