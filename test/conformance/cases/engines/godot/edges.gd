extends Node

func case_brake_to_int():
	var speed: float = 12.0
	var brake_to_int = lerp(speed, 0, 0.25)

func case_cell_blend():
	var a = Vector2i(0, 0)
	var cell_blend = lerp(a, Vector2i(6, 2), 0.5)

func case_flipped_frustum():
	var flipped_frustum = Projection.create_frustum(-2, 2, 1, -1, 0.5, 50)

func case_slight_slope():
	var slight_slope = Quaternion(Vector3.UP, Vector3(0.004, 1, 0).normalized())

func case_black_is_false():
	var black_is_false = 1 if Color.BLACK else 2

func case_facing_back():
	var facing_back = Basis.looking_at(Vector3.BACK).get_euler()

func case_mirrored_heading():
	var mirrored_heading = Vector2.RIGHT.reflect(Vector2.DOWN).angle()

func case_yaw_after_teleport(n: Node3D):
	# = given n = trs((0, 0, 0), euler(0deg, 0deg, 0deg), (1, 1, 1))
	n.rotation.y = 4.0
	n.global_position = Vector3(1, 0, 2)
	var yaw_after_teleport = n.rotation

func case_wide_global_angle(n: Node2D):
	# = given n = trs((0, 0, 0), euler(0deg, 0deg, 0deg), (1, 1, 1))
	n.global_rotation = 4.0
	var wide_global_angle = n.rotation

func case_flipped_scale(n: Node2D):
	# = given n = trs((0, 0, 0), euler(0deg, 0deg, 0deg), (1, 1, 1))
	n.scale.x = -1
	n.global_rotation = 0.5
	var flipped_scale = n.scale

func case_flipped_angle(n: Node2D):
	# = given n = trs((0, 0, 0), euler(0deg, 0deg, 0deg), (1, 1, 1))
	n.scale.x = -1
	var flipped_angle = n.global_rotation
