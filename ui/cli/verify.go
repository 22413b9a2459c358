package cli

import (
	"context"
	"errors"
	"io"

	"spinoff/game/draw"
	"spinoff/game/message"
)

type verifyCommand struct {
	ReceiptPath       string   `arg:"" name:"receipt" help:"The receipt's JSON file."`
	Queries           []string `name:"ticket" sep:"none" aliases:"name" placeholder:"TICKET" help:"Look up a ticket or a name; also spelt --name. May be given several times."`
	HTMLPath          string   `name:"html" placeholder:"OUT.html" help:"Save a page to print."`
	CSVPath           string   `name:"csv" placeholder:"OUT.csv" help:"Save the winners for a spreadsheet."`
	PublicReceiptPath string   `name:"public-receipt" placeholder:"OUT.json" help:"Save the receipt to hand out, which names only those drawn."`
	NewProofPath      string   `name:"save-proof" placeholder:"OUT.json" help:"From a full receipt, save the proof for the one entrant of --name."`
	ProofPath         string   `name:"proof" placeholder:"PROOF.json" help:"Check an entrant's proof against the receipt."`
	IsJSON            bool     `name:"json" help:"Answer in JSON."`
}

type validReceiptJSON struct {
	IsValid     bool                `json:"ok"`
	Title       string              `json:"title"`
	Fingerprint draw.Hash           `json:"fingerprint"`
	IsWitnessed bool                `json:"witnessed"`
	PublicValue string              `json:"public"`
	Status      draw.Status         `json:"ended"`
	WinnerNames []string            `json:"winners"`
	Absences    []draw.Absence      `json:"absences"`
	Caveats     []string            `json:"cannot_prove"`
	Lookups     []draw.LookupResult `json:"lookups,omitempty"`
	Version     draw.Version        `json:"version"`
	// EscapedValue is set in version 1, whose PublicValue can hold invisible characters.
	EscapedValue string            `json:"public_escaped,omitzero"`
	Source       draw.Source       `json:"source,omitzero"`
	Additions    []draw.Addition   `json:"added,omitempty"`
	Proof        *draw.ProofResult `json:"proof,omitzero"`
}

type invalidReceiptJSON struct {
	IsValid  bool     `json:"ok"`
	Problems []string `json:"problems"`
}

func (c *verifyCommand) Run(console *Console) error {
	if c.NewProofPath != "" && len(c.Queries) != 1 {
		return usageError{message.New("cli.proof_requires_name").ToError()}
	}
	ctx := context.Background()
	receipt, err := draw.OpenReceipt(ctx, c.ReceiptPath)
	if err != nil {
		return c.reportInvalidFile(console, c.ReceiptPath, err)
	}
	verified, err := receipt.VerifyDraw(ctx)
	if err != nil {
		return c.reportInvalidFile(console, c.ReceiptPath, err)
	}
	var proofResult *draw.ProofResult
	if c.ProofPath != "" {
		proofResult, err = verified.VerifyProofFile(ctx, c.ProofPath)
		if err != nil {
			return c.reportInvalidFile(console, c.ProofPath, err)
		}
	}
	if err := c.saveExports(ctx, verified, console.Localizer); err != nil {
		return err
	}
	result := newValidReceiptJSON(verified)
	result.Proof = proofResult
	for _, query := range c.Queries {
		result.Lookups = append(result.Lookups, verified.LookUpName(query))
	}
	if c.IsJSON {
		return writeJSONLine(console.Stdout, result)
	}
	return printReceiptReport(console, verified, result.Lookups, proofResult)
}

func (c *verifyCommand) saveExports(
	ctx context.Context, verified *draw.VerifiedReceipt, localizer message.Localizer,
) error {
	writeHTML := func(ctx context.Context, w io.Writer) error { return verified.WriteHTML(ctx, w, localizer) }
	writeProof := func(ctx context.Context, w io.Writer) error {
		proof, err := verified.BuildProof(c.Queries[0])
		if err != nil {
			return err
		}
		return proof.WriteJSON(ctx, w)
	}
	return saveNewFiles(ctx,
		outputFile{path: c.HTMLPath, writeContent: writeHTML},
		outputFile{path: c.CSVPath, writeContent: verified.WriteCSV},
		outputFile{path: c.PublicReceiptPath, writeContent: verified.WritePublicJSON},
		outputFile{path: c.NewProofPath, writeContent: writeProof})
}

// reportInvalidFile writes cause as JSON if --json is set, and returns it as the command's error.
func (c *verifyCommand) reportInvalidFile(console *Console, path string, cause error) error {
	if c.IsJSON {
		problems, ok := errors.AsType[draw.Mismatch](cause)
		if !ok {
			problems = draw.Mismatch{message.FromError(cause)}
		}
		if err := writeJSONLine(console.Stdout, invalidReceiptJSON{Problems: formatInEnglish(problems)}); err != nil {
			return err
		}
	}
	return wrapFileError(path, cause)
}

func newValidReceiptJSON(verified *draw.VerifiedReceipt) validReceiptJSON {
	winnerNames := make([]string, len(verified.Winners))
	for i, winner := range verified.Winners {
		winnerNames[i] = winner.Name
	}
	var escapedValue string
	if verified.HasFreeTextValue() {
		escapedValue = verified.FormatPublicValue()
	}
	return validReceiptJSON{
		IsValid:      true,
		Title:        verified.Rules.Title,
		Fingerprint:  verified.Fingerprint,
		IsWitnessed:  verified.Rules.IsWitnessed,
		PublicValue:  verified.PublicValue,
		Status:       verified.Status,
		WinnerNames:  winnerNames,
		Absences:     verified.Absences,
		Caveats:      formatInEnglish(verified.ListCaveats()),
		Version:      verified.Version,
		EscapedValue: escapedValue,
		Source:       verified.Rules.Source,
		Additions:    verified.Additions,
	}
}

func formatInEnglish(messages []message.Message) []string {
	texts := make([]string, len(messages))
	for i, m := range messages {
		texts[i] = m.String()
	}
	return texts
}
