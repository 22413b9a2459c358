// Package guess holds the rules of GUESS, its reversed game, and a class's results.
package guess

import "math/bits"

// Reply is the result of comparing a guess with the secret.
type Reply string

// The replies.
const (
	ReplyTooLow  Reply = "low"
	ReplyTooHigh Reply = "high"
	ReplyCorrect Reply = "right"
)

// CompareGuess returns the reply to guess.
func CompareGuess(guess, secret int64) Reply {
	switch {
	case guess < secret:
		return ReplyTooLow
	case guess > secret:
		return ReplyTooHigh
	}
	return ReplyCorrect
}

// Try is a guess with its reply.
type Try struct {
	Guess int64 `json:"guess"`
	Reply Reply `json:"reply"`
}

// Round is the tries made so far at a number from 1 to the limit.
type Round struct {
	Limit int64
	Tries []Try
}

// IsWon reports whether the number has been found.
func (r Round) IsWon() bool { return len(r.Tries) > 0 && r.Tries[len(r.Tries)-1].Reply == ReplyCorrect }

// Interval is the integers in [Low, High]. It is empty if Low > High.
type Interval struct{ Low, High int64 }

// ContainsNumber reports whether n is in s.
func (s Interval) ContainsNumber(n int64) bool { return s.Low <= n && n <= s.High }

// GetMidpoint returns the next guess of a binary search in s.
func (s Interval) GetMidpoint() int64 { return s.Low + (s.High-s.Low)/2 }

// ApplyTry returns the part of s that is consistent with t.
func (s Interval) ApplyTry(t Try) Interval {
	switch t.Reply {
	case ReplyTooLow:
		s.Low = max(s.Low, t.Guess+1)
	case ReplyTooHigh:
		s.High = min(s.High, t.Guess-1)
	case ReplyCorrect:
		s = Interval{t.Guess, t.Guess}
	}
	return s
}

// ComputeCandidates returns the numbers that the replies have not ruled out.
func (r Round) ComputeCandidates() Interval {
	candidates := Interval{1, r.Limit}
	for _, t := range r.Tries {
		candidates = candidates.ApplyTry(t)
	}
	return candidates
}

// FindContradiction returns the tries that together exclude every number. If one try alone does so,
// at an end of the range, the other is the zero Try.
func (r Round) FindContradiction() (low, high Try, isFound bool) {
	candidates := r.ComputeCandidates()
	if candidates.Low <= candidates.High {
		return low, high, false
	}
	for _, t := range r.Tries {
		switch t {
		case Try{candidates.Low - 1, ReplyTooLow}:
			low = t
		case Try{candidates.High + 1, ReplyTooHigh}:
			high = t
		}
	}
	return low, high, true
}

// ComputeWorstCase returns the maximum try count of a binary search in [1, limit].
func ComputeWorstCase(limit int64) int { return bits.Len64(uint64(limit)) }

// ComputeOptimalAverage returns the expected try count of a binary search in [1, limit], which is optimal.
// It finds one number on the first try, two on the second, four on the third, and so on.
func ComputeOptimalAverage(limit int64) float64 {
	worstCase := int64(ComputeWorstCase(limit))
	return float64(worstCase*(limit+1)-(1<<worstCase-1)) / float64(limit)
}

// Grade is how a won round compares with the worst case of a binary search.
type Grade int

// The three grades of the original program.
const (
	GradeVeryGood Grade = iota
	GradeGood
	GradePoor
)

// ComputeGrade returns the grade of a won round.
func (r Round) ComputeGrade() Grade {
	switch worstCase := ComputeWorstCase(r.Limit); {
	case len(r.Tries) < worstCase:
		return GradeVeryGood
	case len(r.Tries) == worstCase:
		return GradeGood
	}
	return GradePoor
}
