extends Node

func case_named_colour():
	var named_colour = Color.ORANGE

func case_grey():
	var grey = Color.GRAY

func case_colour_by_name():
	var colour_by_name = Color("red")

func case_red_byte():
	var red_byte = Color(0.2, 0.4, 0.6).r8

func case_crossing():
	var crossing = Geometry2D.segment_intersects_segment(Vector2(0, 0), Vector2(4, 4), Vector2(0, 4), Vector2(4, 0))

func case_circle_entry():
	var circle_entry = Geometry2D.segment_intersects_circle(Vector2(-4, 0), Vector2(4, 0), Vector2.ZERO, 2.0)

func case_triangle_hit():
	var triangle_hit = Geometry3D.ray_intersects_triangle(Vector3(0.2, 3, 0.2), Vector3.DOWN, Vector3.ZERO, Vector3(1, 0, 0), Vector3(0, 0, 1))

func case_vectors_ordered():
	var vectors_ordered = Vector2(1, 9) < Vector2(2, 0)

func case_decimals():
	var decimals = step_decimals(0.025)

func case_near_plane():
	var near_plane = Projection.create_perspective(70, 2, 0.25, 80).get_z_near()

func case_wider():
	var wider = Rect2(0, 0, 4, 2).grow_side(SIDE_LEFT, 3).size
