package display

import "spinoff/game/message"

// originalPromptIDs is the text of the calculators' programs. The Stage translates it, and the calculators do not.
var originalPromptIDs = map[message.ID]bool{
	"showdown.menu_title": true, "showdown.format_spinoff": true, "showdown.format_three_players": true,
	"showdown.intro_goal_start": true, "showdown.intro_goal_end": true, "showdown.intro_spins": true,
	"showdown.intro_good_luck": true, "showdown.intro_spinoff": true, "showdown.intro_spinoff_goal": true,
	"showdown.intro_continue": true, "showdown.first_spin": true, "showdown.second_spin": true,
	"showdown.spinoff_spin": true, "showdown.bonus_spin": true, "showdown.score_to_beat": true,
	"showdown.question": true, "showdown.question_spin": true, "showdown.question_stay": true,
	"showdown.has_dollar": true, "showdown.has_cents": true, "showdown.has_score": true, "showdown.gone_over": true,
	"showdown.dollar_bonus": true, "showdown.bonus_won": true, "showdown.bonus_missed": true,
	"showdown.heading_bonus_spin": true,

	"draw_session.sample_title": true, "draw_session.sample_limit_prompt": true, "draw_session.sample_size_prompt": true,
	"draw_session.sample_element": true, "draw_session.sample_complete": true,
	"prizewheel.ready": true, "prizewheel.result": true,
}
