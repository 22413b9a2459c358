package odds

import (
	"context"
	"runtime"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/odds"
	"spinoff/game/wheel"
)

// simulator holds the results of the two simulations. They run beside the job queue, so that play continues.
type simulator struct {
	simulation odds.Simulation
	comparison odds.Comparison
	// cancel is nil unless a simulation is running.
	cancel context.CancelFunc
}

func (s *simulator) isRunning() bool { return s.cancel != nil }

func (s *simulator) stopSimulation() {
	if s.isRunning() {
		s.cancel()
		s.cancel = nil
	}
}

// checkpointIntervals slow the display of a simulation, as a million games take only a few milliseconds.
var checkpointIntervals = map[wheel.AnimationSpeed]time.Duration{
	wheel.SpeedOriginal: 150 * time.Millisecond,
	wheel.SpeedBrisk:    60 * time.Millisecond,
}

func (s *oddsScreen) startSimulation() {
	ctx, cancel := context.WithCancel(context.Background())
	s.simulator.cancel = cancel
	solution, comparison, isOldWheel := s.solution, s.simulator.comparison, s.tabs.GetValue() == tabOldWheel
	// One core is left to the window.
	run := odds.Run{
		GameCount:   s.sizeSelector.GetValue(),
		Seed:        s.Env.Random.Uint64(),
		WorkerCount: max(runtime.GOMAXPROCS(0)-1, 1),
	}
	interval, lastUpdateTime := checkpointIntervals[s.Env.AnimationSpeed], time.Now()
	publishUpdate := func(update func()) {
		time.Sleep(interval - time.Since(lastUpdateTime))
		lastUpdateTime = time.Now()
		fyne.Do(func() {
			if ctx.Err() == nil {
				update()
				s.showCurrentTab()
			}
		})
	}
	go func() {
		var err error
		if isOldWheel {
			_, err = comparison.Simulate(ctx, run, func(checkpoint odds.Comparison) {
				publishUpdate(func() { s.simulator.comparison = checkpoint })
			})
		} else {
			_, err = solution.Simulate(ctx, run, func(checkpoint odds.Simulation) {
				publishUpdate(func() { s.simulator.simulation = checkpoint })
			})
		}
		publishUpdate(func() {
			s.simulator.stopSimulation()
			s.Dialogs.ReportResult(err)
		})
	}()
}
