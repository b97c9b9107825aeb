package model_test

// regressions are scenarios that once failed, each under the rule that it broke.
var regressions = map[string]scenario{
	"a late on does not slip in while a deleted remediation hands its hold to a follower": {
		"reboot", "Automatic", []int{2}, false, 1,
		[]mishap{
			{14, deviceFails}, {32, terminate}, {35, duplicateOther}, {38, timeOut}, {52, boot}, {59, lateCommand}, {72, conflict},
			{93, confirmByHand}, {97, deleteCR}, {101, duplicateOther},
		},
	},
	"waits behind other nodes do not count against releaseTimeout": {
		"reboot", "Automatic", []int{1}, false, 1, []mishap{{0, longLine}, {0, longLine}, {0, longLine}, {0, fullPool}, {0, fullPool}},
	},
	"a successor resolves the parameters for the on that follows an unanswered off": {
		"reboot", "Automatic", []int{1}, false, 0, []mishap{{10, crash}, {22, slowReply}, {34, crashAfterWrite}},
	},
	"the status warns of an abandoned level that may hold the machine off": {
		"reboot", "Automatic", []int{1, 2}, false, 1,
		[]mishap{{2, duplicate}, {4, crashAfterWrite}, {8, lateCommand}, {16, slowReply}, {28, deviceDies}},
	},
	"a fence waits out an earlier on that may still land, even if its off switched the power": {
		"reboot", "Automatic", []int{2, 1}, false, 4, []mishap{{19, foreignTaint}, {19, lateCommand}, {19, podsRefused}, {19, duplicateOther}},
	},
	"the late off of a remediation with the action off is no debt of a later reboot": {
		"off", "ResourceDeletion", []int{1}, false, 44243, []mishap{{1, duplicateOther}, {16, deviceFails}, {16, lateCommand}},
	},
	"a remediation that only a stale cache shows as new is taken over like any other": {
		"off", "OutOfServiceTaint", []int{2, 1}, true, 56521, []mishap{{0, staleCache}, {5, crash}, {5, deleteCR}},
	},
	"the on that follows an unanswered off is retried on a device that has answered": {
		"reboot", "Automatic", []int{1, 2}, true, 108, []mishap{{10, lateCommand}, {13, deleteCR}, {23, deviceFails}},
	},
	"a fence waits out the on of a deleted remediation that no operator remembers": {
		"reboot", "Automatic", []int{2, 1}, false, 922, []mishap{
			{10, lateCommand}, {10, crash}, {14, crash}, {32, deleteCR}, {45, deleteCR}, {49, podsRefused}, {54, duplicateOther}, {61, crash},
		},
	},
	"a person's word is refused once another remediation has switched one supply on": {
		"reboot", "OutOfServiceTaint", []int{2, 1}, false, 2, []mishap{
			{1, crashAfterWrite}, {25, crash}, {26, duplicateOther}, {38, terminate}, {43, lostReply}, {64, confirmByHand}, {82, conflict}, {97, duplicate},
		},
	},
	"a device that an earlier remediation left off, and said so, is no debt of a later one": {
		"reboot", "Automatic", []int{2, 1}, false, 0, []mishap{
			{5, serverError}, {8, podsRefused}, {22, secretPruned}, {27, serverError}, {32, crashAfterWrite},
			{43, terminate}, {43, replaceNode}, {43, crash}, {43, slowReply}, {43, duplicate},
		},
	},
	"a duplicate that the cache shows late shares the fence of a remediation that has gone": {
		"reboot", "Automatic", []int{2}, false, 0, []mishap{{16, deleteCR}, {37, staleCache}, {37, duplicate}},
	},
	"a fence holds nothing once a late on has booted the machine": {
		"reboot", "ResourceDeletion", []int{1}, false, 10,
		[]mishap{{6, slowReply}, {12, lateCommand}, {22, duplicateOther}, {42, lostReply}, {46, confirmByHand}, {47, duplicate}},
	},
}
