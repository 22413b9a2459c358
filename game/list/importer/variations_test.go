package importer

import (
	"strings"
	"testing"

	"spinoff/game/list"
)

// textVariations maps pasted text to its outcome.
var textVariations = map[string]string{
	// Clean lists.
	"Ann\nBo\nCy Lee\nDi":                     "Ann | Bo | Cy Lee | Di",
	"Team 1\nTeam 2\nTeam 3":                  "Team 1 | Team 2 | Team 3",
	"Team Red\nTeam Blue":                     "Team Red | Team Blue",
	"Player 1\nPlayer 2":                      "Player 1 | Player 2",
	"Apollo 13\nAlien\nHeat\nBMW X5\nUp":      "Apollo 13 | Alien | Heat | BMW X5 | Up",
	"2 x 4\n3x5\n-5\n+1":                      "2 x 4 | 3x5 | -5 | +1",
	"1 Point\n2 Points\n3 Points":             "1 Point | 2 Points | 3 Points",
	"1. FC Köln\nBayern\nMainz":               "1. FC Köln | Bayern | Mainz",
	"1.5\n2.5\n3.5":                           "1.5 | 2.5 | 3.5",
	"Sam (1)\nSam (2)\nAlex2\nMax3":           "Sam (1) | Sam (2) | Alex2 | Max3",
	"Lee, Ann\nRay, Bo\nKing, Martin, Jr.":    "Lee, Ann | Ray, Bo | King, Martin, Jr.",
	"Yes\nNo\nMaybe":                          "Yes | No | Maybe",
	"王名\n李强\n张敏":                              "王名 | 李强 | 张敏",
	"Pizza\nFish and chips\nSalt & Pepper":    "Pizza | Fish and chips | Salt & Pepper",
	"Ann Lee\nBo Ray\n\nCy Poe\nDi Orr":       "Ann Lee | Bo Ray | Cy Poe | Di Orr",
	"ann@example.org\nbo@example.org":         "ann@example.org | bo@example.org",
	"Name,Age,Score\nAnn,12,7\nBo,13,9":       "Ann | Bo",
	"#,Name,Class\n1,Ann,7A\n2,Bo,7B":         "Ann | Bo",
	"Name,Tickets\nAnn,1\nBo,2\nCy,3":         "Ann | Bo×2 | Cy×3",
	"Name,Tickets\nAnn,100\nBo,250":           "Ann×100 | Bo×250",
	"Name,Status\nAnn,Paid\nBo,paid":          "Ann | Bo",
	"Name,Vegetarian\nAnn,yes\nBo,no":         "Ann | Bo",
	"Student,Parent name\nAnn,Eve\nBo,Tom":    "Ann | Bo",
	"Ann,Red\nBo,Red\nCy,Blue\nDi,Blue":       "Ann | Bo | Cy | Di",
	"Ann,7A\nBo,7B":                           "Ann | Bo",
	"Film,Weight\nUp,2\nTotal Recall,5\nIt,1": "Up×2 | Total Recall×5 | It",

	// Markers and counts.
	"Ann&nbsp;\nBo":                  "Ann&nbsp; | Bo",
	"- Ann\n- Bo":                    "Ann | Bo",
	"* [ ] Ann\n* [x] Bo":            "Ann | Bo",
	"◦\tAnn\n◦\tBo":                  "Ann | Bo",
	"-\tAnn\n-\tBo":                  "Ann | Bo",
	"・佐藤\n・鈴木":                       "佐藤 | 鈴木",
	"1) Ann\n2) Bo":                  "Ann | Bo",
	"(1) Ann\n(2) Bo":                "Ann | Bo",
	"1)\tAnn\n2)\tBo":                "Ann | Bo",
	"a) Ann\nb) Bo":                  "Ann | Bo",
	"1.Ann\n2.Bo":                    "Ann | Bo",
	"01 - Ann\n02 - Bo":              "Ann | Bo",
	"1、王芳\n2、李强":                     "王芳 | 李强",
	"1 Ann Lee\n2 Bo Ray\n3 Cy":      "Ann Lee | Bo Ray | Cy",
	"1. Lee, Ann\n2. Ray, Bo":        "Lee, Ann | Ray, Bo",
	"1.  Ann\n2.  Bo":                "Ann | Bo",
	"1. Ann x2\n2. Bo":               "Ann×2 | Bo",
	"Ann;\nBo;\nCy":                  "Ann | Bo | Cy",
	"Ann,,\nBo,,":                    "Ann | Bo",
	",Ann\n,Bo":                      "Ann | Bo",
	"\"Ann\",\n\"Bo\"":               "Ann | Bo",
	"Ann (x3)\nBo × 2\nCy x 4\n李强×2": "Ann×3 | Bo×2 | Cy×4 | 李强×2",
	"Ann x3, Bo, Cy x2":              "Ann×3 | Bo | Cy×2",
	"Ann (3)\nBo\nCy (2)":            "--weight-column? Ann×3 | Bo | Cy×2",
	"Ann - 3 tickets\nBo - 1 ticket": "--weight-column? Ann×3 | Bo",
	"Ann: 3\nBo: 2":                  "--weight-column? Ann×3 | Bo×2",
	"Ann Lee 3\nBo Ray 2":            "--weight-column? Ann Lee×3 | Bo Ray×2",
	"3 x Mug\n2x Pen":                "--weight-column? Mug×3 | Pen×2",
	"Ann X3\nBo X2":                  "--weight-column? Ann×3 | Bo×2",

	// Several names on a line.
	"Al <a@x.org>, Bo\nRay <b@x.org>, Cy\n<c@x.org>":  "Al | Bo Ray | Cy",
	"Ann Lee (a@x.org)\nBo Ray - b@x.org\nCy c@x.org": "Ann Lee | Bo Ray | Cy",
	"Ann, Bo, and Cy":                                   "Ann | Bo | Cy",
	"Ana, Luis y Marta":                                 "Ana | Luis | Marta",
	"Ann, Bo, Cy & Di.":                                 "Ann | Bo | Cy | Di",
	"Ann & Al, Bo, Cy & Di":                             "Ann & Al | Bo | Cy & Di",
	"Lee, Ann; Ray, Bo":                                 "Lee, Ann | Ray, Bo",
	"Ann Lee, Bo Ray":                                   "Ann Lee | Bo Ray",
	"佐藤、鈴木、田中和子":                                        "佐藤 | 鈴木 | 田中和子",
	"王芳、李强和张敏。":                                         "王芳 | 李强 | 张敏",
	"王芳、李强、张敏\n刘洋、陈晨":                                   "王芳 | 李强 | 张敏 | 刘洋 | 陈晨",
	"Class 7B: Ann, Bo, Cy":                             "Ann | Bo | Cy",
	"Ann, Bo, Cy,\nDi, Ed, Flo,\nGus":                   "Ann | Bo | Cy | Di | Ed | Flo | Gus",
	"Ann,Bo,Cy,Di,\nEd,Flo":                             "Ann | Bo | Cy | Di | Ed | Flo",
	"Ann, Bo, Cy\nDi, Ed":                               "--split-lines? Ann | Bo | Cy | Di | Ed",
	"Ray, Dee":                                          "--split-lines? Ray | Dee",
	"To: Ann <a@example.org>; b@example.org":            "Ann | b@example.org",
	"a@example.org, b@example.org":                      "a@example.org | b@example.org",
	"Lee, Bo <b@example.org>":                           "--split-lines? Lee | Bo",
	"Lee, Bo <b@example.org>; Ray, Al <a@example.org>":  "Lee, Bo | Ray, Al",
	"\"Lee, Bo\" <b@example.org>, 'Al' <a@example.org>": "Lee, Bo | Al",
	"Ann <a@example.org>,\nBo <b@example.org>":          "Ann | Bo",

	// Titles and headings of one column.
	"# Guests\n- Ann\n- Bo":                    "Ann | Bo",
	"Friday\n1. Ann\n2. Bo":                    "Ann | Bo",
	"Class 7A\nAnn\nBo\n\nClass 7B\nCy":        "Ann | Bo | Cy",
	"Boys:\nAl\nBo\nGirls:\nCy":                "Al | Bo | Cy",
	"sep=;\nName;Tickets\nAnn;2":               "Ann×2",
	"Nombre del alumno\nAna\nLuis":             "Ana | Luis",
	"Name des Teilnehmers\nEva\nJan":           "Eva | Jan",
	"Список участников\nАнна\nБорис":           "Анна | Борис",
	"参加者氏名\n佐藤\n鈴木":                            "佐藤 | 鈴木",
	"Employee full name\nAnn\nBo":              "Ann | Bo",
	"Email\na@example.org\nb@example.org":      "a@example.org | b@example.org",
	"Ticket No.\nA001\nA002":                   "A001 | A002",
	"Spring fair\n\nAnn\nBo":                   "--header? Ann | Bo",
	"Finalists\nAnn Lee\nBo Ray\nCy Poe":       "--header? Ann Lee | Bo Ray | Cy Poe",
	"Fornecedor\nLUA LTDA\nRIOS LTDA\nAZUL SA": "--header? LUA LTDA | RIOS LTDA | AZUL SA",

	// Headings of tables.
	"Camper Last Name,Camper First Name,Table\nLee,Ann,1\nRay,Bo,2": "Ann Lee | Bo Ray",
	"Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Gil":         "Ana Ruiz Gil",
	"Apellido;Nombre;Cantidad de boletos\nRuiz;Ana;2":               "Ana Ruiz×2",
	"Nom de l'élève;Nb de tickets\nLéa;2":                           "Léa×2",
	"Nachname;Vorname;Anzahl\nRoth;Jan;3":                           "Jan Roth×3",
	"Nome do aluno;Nº de bilhetes\nInês;4":                          "Inês×4",
	"Фамилия;Имя;Отчество;Кол-во\nОрлова;Анна;Ивановна;2":           "Анна Орлова×2",
	"员工姓名，部门，抽奖次数\n王芳，销售，2":                                         "王芳×2",
	"氏名,氏名（カナ）,応募口数\n佐藤,サトウ,3":                                      "佐藤×3",
	"Student First Name,Student Last Name,Qty.\nAnn,Lee,2":          "Ann Lee×2",
	"Attendee Name,No. of Tickets Purchased\nAnn,2":                 "Ann×2",
	"Prize name,Winner\nMug,Ann":                                    "Ann",
	"Name     Class   Tickets\nAnn Lee  7A      2":                  "Ann Lee×2",
	"Ann Lee    2\nBo Ray     5\nAlexandria 3":                      "Ann Lee×2 | Bo Ray×5 | Alexandria×3",
	"Name;Weight\nAnn;1,125\nBo;2,5\nCy;1.200":                      "Ann×1.125 | Bo×2.5 | Cy×1200",
	"Name,Tickets\nAnn,2 tickets\nBo,x3":                            "Ann×2 | Bo×3",

	// Rows that are not people.
	"Name,Qty\nAnn,2\nN/A,3\n-,1\nTickets sold,6":                          "Ann×2",
	"Name,Tickets\nAnn,2\n#REF!,1\n0,0\nBo,1":                              "Ann×2 | Bo",
	"Name,Tickets\nYear 7,\nAnn,2\nYear 8,\nBo,3":                          "Ann×2 | Bo×3",
	"Name,Unit,Tickets\nAnn,Sales,2\nSales Total,,2\nBo,IT,1\nTotal IT,,1": "Ann×2 | Bo",
	"Name,Tickets\nAnn,2\nBo,3\nSubtotal Sales,5\nCy,4\nSubtotal IT,4":     "Ann×2 | Bo×3 | Cy×4",
	"ФИО;Билеты\nАнна;2\nИтого по 7А;2\nВсего;2":                           "Анна×2",
	"姓名,班级,票数\n王芳,三班,2\n三班小计,,2\n合计,,2":                                    "王芳×2",
	"Nom;Billets\nLéa;2\nSous-total;2\nTotal général;2":                    "Léa×2",
	"Name,Tickets\nSales,\nAnn,2\nBo,1\nLegal,\nCy,3":                      "--group-headings? Ann×2 | Bo | Cy×3",

	// Second readings.
	"Name,Partner\nAnn,Al\nBo,Cy":                   "--name-column? Ann | Bo",
	"Name,Name.1\nAnn,Al\nBo,Cy":                    "--name-column? Ann | Bo | Al | Cy",
	"Ann Lee; Bo Ray;\nCy Poe":                      "--split-lines? Ann Lee | Bo Ray | Cy Poe",
	"Ann*3\nBo*2":                                   "--weight-column? Ann×3 | Bo×2",
	"Finalistas\nAna Ruiz\nLuis Soto":               "--header? Ana Ruiz | Luis Soto",
	"Class,Tickets\n7A,2\n7B,3":                     "--name-column? 7A×2 | 7B×3",
	"Email,Snack\na@example.org,nuts":               "--name-column? nuts",
	"Ann,Lee\nBo,Ray":                               "--name-column? Ann | Bo",
	"Email,Tickets\na@example.org,1":                "--name-column? a@example.org",
	"7A,7B\nAnn,Cy\nBo,Di":                          "--name-column? --header? Ann | Bo | Cy | Di",
	"Team A\tTeam B\nAnn\tCy\nBo\t":                 "--name-column? Ann | Bo | Cy",
	"Player 1,Player 2\nAnn,Cy\nBo,Di":              "--name-column? Ann | Bo | Cy | Di",
	"Name,Qty,,Name,Qty\nAnn,2,,Cy,4\nBo,3,,,":      "--name-column? Ann×2 | Bo×3 | Cy×4",
	"Name,Guest name\nAnn,Al\nBo,Cy":                "--name-column? Ann | Bo",
	"Item,Sold to\nMug,Ann\nPen,Bo":                 "--name-column? Mug | Pen",
	"Ann,Student\nBo,Teacher":                       "--header? Teacher",
	"Flavour,Votes\nMint,4\nFig,9":                  "--weight-column? Mint×4 | Fig×9",
	"Name,Tickets,Entries\nAnn,1,2":                 "--weight-column? Ann",
	"Name,Bonus entries\nAnn,2":                     "--weight-column? Ann×2",
	"Name,Ticket\nAnn,2\nBo,5":                      "--weight-column? Ann×2 | Bo×5",
	"Name,Number\nAnn,2\nBo,5":                      "--weight-column? Ann×2 | Bo×5",
	"Name,Order\nAnn,3 tickets ($6)\nBo,1 ticket":   "--weight-column? Ann×3 | Bo",
	"Ann,1984\nBo,1991":                             "--weight-column? Ann | Bo",
	"5,Ann\n2,Bo":                                   "--weight-column? Ann×5 | Bo×2",
	"Name,Tickets\nAnn,10432\nBo,10877":             "--weight-column? Ann | Bo",
	"Name,Tickets\nAnn,41\nBo,42\nCy,43":            "--weight-column? Ann | Bo | Cy",
	"Name,Tickets\nAnn,1-5\nBo,6-10":                "--weight-column? Ann | Bo",
	"Name,Tickets\nAnn,A041\nBo,A042":               "--weight-column? Ann | Bo",
	"Name,RSVP\nAnn,Yes\nBo,\"No, sorry\"":          "--where? Ann",
	"Name,Paid\nAnn,x\nBo,":                         "--where? Ann",
	"Name,Absent\nAnn,\nBo,yes":                     "--where? Ann",
	"Name,Answer\nAnn,Accepted\nBo,Declined\nCy,":   "--where? Ann | Cy",
	"Name,Order status\nAnn,Completed\nBo,Refunded": "--where? Ann",
	"Name,Will you be attending?\nAnn,Yes\nBo,No":   "--where? Ann",
	"Ann,Present\nBo,Absent\nCy,Present":            "--where? Ann | Cy",
	"Name;Zusage\nEva;ja\nJan;nein":                 "--where? Eva",
	"氏名,出欠\n佐藤,出席\n鈴木,欠席":                           "--where? 佐藤",
}

func TestTextVariations(t *testing.T) {
	for content, expected := range textVariations {
		result := assertOutcome(t, "", content, Options{}, expected)
		assertOutcome(t, "a.csv", "\uFEFF"+strings.ReplaceAll(content, "\n", "\r\n")+"\r\n", Options{}, expected)
		userText := content
		for _, condition := range result.Options.Conditions {
			userText += condition.String()
		}
		for _, question := range result.Questions {
			assertLocalizedForInput(t, question.Text, userText)
		}
	}
}

func TestExplicitOptionsAnswerQuestions(t *testing.T) {
	const table = "Name,Team,Tickets,Entries\nAnn,Red,2,5\nBo,Blue,3,6"
	const statuses = "Name,Team,Status\nAnn,Red,paid\nBo,Red,refunded\nCy,Blue,paid"
	isRed := []list.Condition{{Column: "team", Value: "RED"}}
	for _, testCase := range []struct {
		content  string
		options  Options
		expected string
	}{
		{table, Options{WeightColumn: ParseColumnRef("entries")}, "Ann×5 | Bo×6"},
		{table, Options{WeightColumn: ParseColumnRef("column 3")}, "Ann×2 | Bo×3"},
		{table, Options{NameColumns: parseRefs("2", "Name"), WeightColumn: NoColumn}, "Red Ann | Blue Bo"},
		{statuses, Options{IgnoresStatus: true}, "Ann | Bo | Cy"},
		{statuses, Options{Conditions: isRed}, "--where? Ann"},
		{statuses, Options{Conditions: []list.Condition{{Column: "3", Value: "paid", IsNegated: true}}}, "Bo"},
		{"Ann,Lee\nBo,Ray", Options{StacksNameColumns: ToggleYes}, "Ann | Bo | Lee | Ray"},
		{"Flavour\nMint\nFig", Options{HasHeader: ToggleYes}, "Mint | Fig"},
		{"Guest\nHost", Options{HasHeader: ToggleNo}, "Guest | Host"},
		{"Class 7A\nAnn\nBo", Options{HasHeader: ToggleNo}, "Class 7A | Ann | Bo"},
		{"Ray, Dee", Options{SplitsLines: ToggleNo}, "Ray, Dee"},
		{"Ann, Bo\nCy", Options{SplitsLines: ToggleYes}, "Ann | Bo | Cy"},
		{"Ann (3)\nBo (2)", Options{WeightColumn: NoColumn}, "Ann (3) | Bo (2)"},
		{"Ann (3)\nBo (2)", Options{WeightColumn: ParseColumnRef("2")}, "Ann×3 | Bo×2"},
		{"Menu:\n1. Tea x2\n2. Jam,", Options{IsLiteral: true}, "Menu: | 1. Tea x2 | 2. Jam,"},
		{"Name,Qty\nAl,\nBo,2\nCy,1\nDi,\nEd,3", Options{HasGroupHeadings: ToggleNo}, "Al | Bo×2 | Cy | Di | Ed×3"},
	} {
		assertOutcome(t, "", testCase.content, testCase.options, testCase.expected)
	}
}

func TestEvidenceBelowTheSampleIsFound(t *testing.T) {
	const rowCount = 2 * maxSampleRowCount
	for _, testCase := range []struct{ header, repeatedRow, lastRow, expected string }{
		{"Name,Status\n", "Ann,paid\n", "Bo,cancelled", "--where? Ann"},
		{"", "Ann\n", "Bo\t×5", "Ann | Bo×5"},
		{"", "Ann\n", "Bo x5", "Ann | Bo×5"},
		{"Name\tWeight\n", "Ann\t1,125\n", "Bo\t2,5", "Ann×1.125 | Bo×2.5"},
	} {
		content := testCase.header + strings.Repeat(testCase.repeatedRow, rowCount) + testCase.lastRow
		result := requireValue(readContent(t, "", content, Options{}))
		result.List.Entries = result.List.Entries[rowCount-1:]
		assertEqual(t, testCase.lastRow, formatOutcome(result, nil), testCase.expected)
	}
}

func TestSplitNames(t *testing.T) {
	for text, expected := range map[string][]string{
		"":                          nil,
		"Ann":                       {"Ann"},
		"Ann,Bo":                    {"Ann", "Bo"},
		"Ann,2":                     {"Ann", "2"},
		" Ann ; Bo;":                {"Ann", "Bo"},
		"Ann, Bo and Cy":            {"Ann", "Bo", "Cy"},
		"Ann,Tom and Jerry":         {"Ann", "Tom and Jerry"},
		"Tom and Jerry":             {"Tom and Jerry"},
		"王芳，李强、张敏":                  {"王芳", "李强", "张敏"},
		"Lee, Ann\r\n\r\nRay, Bo":   {"Lee, Ann", "Ray, Bo"},
		`"Lee, Ann", Bo (7A, left)`: {"Lee, Ann", "Bo (7A, left)"},
		"Seats:\n1. Ann,\n2. Bo":    {"Ann", "Bo"},
		"• Ann\n• Bo":               {"Ann", "Bo"},
		"$1,000":                    {"$1,000"},
		"Ann <a@example.org>; Bo":   {"Ann", "Bo"},
	} {
		assertEqual(t, "SplitNames of "+text, SplitNames(text), expected)
	}
}
