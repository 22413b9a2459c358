package draw

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"spinoff/game/list"
)

func encodeProof(t *testing.T, proof *Proof) []byte {
	var output bytes.Buffer
	panicOnError(proof.WriteJSON(t.Context(), &output))
	return output.Bytes()
}

func verifyProofJSON(t *testing.T, verified *VerifiedReceipt, data []byte) (*ProofResult, error) {
	path := filepath.Join(t.TempDir(), "proof.json")
	panicOnError(os.WriteFile(path, data, 0o600))
	return verified.VerifyProofFile(t.Context(), path)
}

func TestEveryEntrantHasAProofOfTheirWeight(t *testing.T) {
	full := must(verifyJSON(t, readFrozenReceipt("v2-example")))
	publicJSON := readFrozenReceipt("v2-example-public")
	public := must(verifyJSON(t, publicJSON))
	var checks []pythonCheck
	for index, name := range full.Entries.names {
		data := encodeProof(t, must(full.BuildProof(strings.ToUpper(name))))
		result := must(verifyProofJSON(t, public, data))
		weight := full.Entries.weights[index]
		assertEqual(t, "Weights of "+name, result.Weights, []Weight{weight})
		assertEqual(t, "Won of "+name, result.Won, full.LookUpName(name).Won)
		assertEqual(t, "is eligible for the bike", len(result.Conditions) == 1, full.Pool.getConditions(index) == 1)
		assertContains(t, result.DescribeProof().String(), "with the weight "+weight.String()+". "+name+" w")
		checks = append(checks, pythonCheck{
			name:           name,
			receipt:        publicJSON,
			proof:          data,
			expectedOutput: name + " was in the draw with the weight " + weight.String(),
		})
	}
	assertPythonResults(t, checks)
}

func TestChangingAnyFieldOfAProofFailsBothCheckers(t *testing.T) {
	publicJSON := readFrozenReceipt("v2-example-public")
	public := must(verifyJSON(t, publicJSON))
	proof := must(must(verifyJSON(t, readFrozenReceipt("v2-example"))).BuildProof("Flo"))
	var checks []pythonCheck
	for description, mutation := range listMutations(encodeProof(t, proof)) {
		if _, err := verifyProofJSON(t, public, mutation); err == nil {
			t.Errorf("proof verifies with %s", description)
		}
		checks = append(checks, pythonCheck{name: description, receipt: publicJSON, proof: mutation})
	}
	assertPythonResults(t, checks)
}

func TestProofReportsEntriesCountedAsTheSamePerson(t *testing.T) {
	d := runDraw(t, parsePool("Ann=2|ann=3|Bo"), Rules{Prizes: NewUnnamedPrizes(1)}, newSeededRandom(1))
	verified := must(d.BuildReceipt().VerifyDraw(t.Context()))
	proof := must(verified.BuildProof("Ann"))
	assertEqual(t, "OtherEntryCount", must(verified.VerifyProof(proof)).OtherEntryCount, 0)
	proof.Entries = proof.Entries[:1]
	assertContains(t, must(verified.VerifyProof(proof)).DescribeProof().String(), "took 1 other entry for the same person")
	assertErrorContains(t, getError(verified.BuildProof("Cy")), `is spelt "Cy"`)
	assertErrorContains(t, getError(must(verifyJSON(t, readFrozenReceipt("v2-lottery"))).BuildProof("7")), "nobody needs")
}

func TestOrganiserCannotChooseWhichNamesakeWon(t *testing.T) {
	full := must(verifyJSON(t, readFrozenReceipt("v2-namesakes")))
	publicJSON := readFrozenReceipt("v2-namesakes-public")
	public := must(verifyJSON(t, publicJSON))
	assertEqual(t, "id count in the public receipt", bytes.Count(publicJSON, []byte(`"id"`)), 1)
	assertContains(t, public.LookUpName("sam").DescribeResult().String(), "Sam won place 1 (Bike). Several people have")
	assertEqual(t, "look-up of the winner", public.LookUpName("01001").DescribeResult().String(), "Sam won place 1 (Bike).")
	assertEqual(t, "Won of the namesake", public.LookUpName("1002").Won, []Winner{})
	assertErrorContains(t, getError(full.BuildProof("Sam")), "several people are called")

	proof := must(full.BuildProof("1002"))
	assertEqual(t, "Won in the namesake's proof", must(public.VerifyProof(proof)).Won, []Winner{})
	checks := []pythonCheck{
		{name: "valid", receipt: publicJSON, proof: encodeProof(t, proof), expectedOutput: "Sam was in the draw"},
	}
	proof.Entries[0].Identity = IdentityKey(list.HashIdentity("1001"))
	assertErrorContains(t, getError(public.VerifyProof(proof)), "does not check out")
	assertPythonResults(t, append(checks, pythonCheck{name: "other ID", receipt: publicJSON, proof: encodeProof(t, proof)}))
}
