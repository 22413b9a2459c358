package itemset

import (
	"spinoff/game/item"
	"spinoff/game/message"
	"spinoff/game/money"
)

// builtInItem is an item whose picture is assets/items/PICTURENAME.svg.
type builtInItem struct {
	id          item.ID
	pictureName string
	name        message.Message
	price       money.Amount
}

// listBuiltInItems returns the built-in set. Saved shows refer to the IDs, so an ID is never changed or reused.
func listBuiltInItems() []builtInItem {
	return []builtInItem{
		{1, "toaster", message.New("item_names.toaster"), 34},
		{2, "kettle", message.New("item_names.kettle"), 29},
		{3, "umbrella", message.New("item_names.umbrella"), 18},
		{4, "alarm_clock", message.New("item_names.alarm_clock"), 16},
		{5, "desk_lamp", message.New("item_names.desk_lamp"), 27},
		{6, "frying_pan", message.New("item_names.frying_pan"), 32},
		{7, "backpack", message.New("item_names.backpack"), 46},
		{8, "headphones", message.New("item_names.headphones"), 79},
		{9, "teddy_bear", message.New("item_names.teddy_bear"), 22},
		{10, "watering_can", message.New("item_names.watering_can"), 14},
		{11, "soccer_ball", message.New("item_names.soccer_ball"), 24},
		{12, "skateboard", message.New("item_names.skateboard"), 68},
		{13, "hair_dryer", message.New("item_names.hair_dryer"), 38},
		{14, "iron", message.New("item_names.iron"), 42},
		{15, "blender", message.New("item_names.blender"), 57},
		{16, "toolbox", message.New("item_names.toolbox"), 61},
		{17, "sunglasses", message.New("item_names.sunglasses"), 36},
		{18, "rain_boots", message.New("item_names.rain_boots"), 44},
		{19, "teapot", message.New("item_names.teapot"), 26},
		{20, "cactus", message.New("item_names.cactus"), 12},
		{21, "kite", message.New("item_names.kite"), 19},
		{22, "drill", message.New("item_names.drill"), 89},
		{23, "roller_skates", message.New("item_names.roller_skates"), 84},
		{24, "binoculars", message.New("item_names.binoculars"), 72},
		{25, "globe", message.New("item_names.globe"), 53},
		{26, "fan", message.New("item_names.fan"), 31},
		{27, "flashlight", message.New("item_names.flashlight"), 13},
		{28, "wheelbarrow", message.New("item_names.wheelbarrow"), 94},
		{29, "cake", message.New("item_names.cake"), 48},
		{30, "tennis_racket", message.New("item_names.tennis_racket"), 76},
		{31, "microwave", message.New("item_names.microwave"), 139},
		{32, "suitcase", message.New("item_names.suitcase"), 168},
		{33, "guitar", message.New("item_names.guitar"), 249},
		{34, "sewing_machine", message.New("item_names.sewing_machine"), 217},
		{35, "tent", message.New("item_names.tent"), 186},
		{36, "stand_mixer", message.New("item_names.stand_mixer"), 329},
		{37, "record_player", message.New("item_names.record_player"), 274},
		{38, "telescope", message.New("item_names.telescope"), 365},
		{39, "wristwatch", message.New("item_names.wristwatch"), 154},
		{40, "barbecue", message.New("item_names.barbecue"), 198},
		{41, "bicycle", message.New("item_names.bicycle"), 685},
		{42, "television", message.New("item_names.television"), 749},
		{43, "laptop", message.New("item_names.laptop"), 1149},
		{44, "washing_machine", message.New("item_names.washing_machine"), 829},
		{45, "refrigerator", message.New("item_names.refrigerator"), 1579},
		{46, "sofa", message.New("item_names.sofa"), 1295},
		{47, "camera", message.New("item_names.camera"), 937},
		{48, "espresso_machine", message.New("item_names.espresso_machine"), 615},
		{49, "lawn_mower", message.New("item_names.lawn_mower"), 459},
		{50, "drum_kit", message.New("item_names.drum_kit"), 872},
		{51, "canoe", message.New("item_names.canoe"), 1065},
		{52, "treadmill", message.New("item_names.treadmill"), 1389},
		{53, "bed", message.New("item_names.bed"), 1725},
		{54, "drone", message.New("item_names.drone"), 543},
		{55, "grand_piano", message.New("item_names.grand_piano"), 14850},
		{56, "car", message.New("item_names.car"), 18975},
		{57, "scooter", message.New("item_names.scooter"), 3649},
		{58, "hot_tub", message.New("item_names.hot_tub"), 7295},
		{59, "sailboat", message.New("item_names.sailboat"), 12480},
		{60, "camper", message.New("item_names.camper"), 16740},
		{61, "diamond_ring", message.New("item_names.diamond_ring"), 4870},
		{62, "pool_table", message.New("item_names.pool_table"), 3185},
		{63, "island_trip", message.New("item_names.island_trip"), 6420},
		{64, "cruise", message.New("item_names.cruise"), 8935},
		{65, "tractor", message.New("item_names.tractor"), 13260},
		{66, "grandfather_clock", message.New("item_names.grandfather_clock"), 2790},
	}
}
