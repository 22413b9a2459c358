package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/dialogs"
	"spinoff/ui/display"
)

// playbackController owns the one timer, which runs only while something moves.
// It advances the current playback, and publishes its scenes to the presenter, the audience and the sound player.
type playbackController struct {
	env       *game.Env
	dialogs   *dialogs.Stack
	announcer *announcer
	// onNewStep is called when the passing of time has started another step.
	onNewStep func()
	// view is the presenter's.
	view *displayView
	feed *audienceFeed

	// playback is nil while a page is shown.
	playback  *game.Playback
	displayID display.ID
	// scene is the scene that was last published, and announcedScene the last that the announcer received.
	scene, announcedScene scene.Scene
	lastAdvanceTime       time.Time
	// lastPreviewTime is when view last received a scene.
	lastPreviewTime time.Time
	// timer is nil while it is stopped.
	timer *fyne.Animation
	// commandLine is active only on the pocket computer.
	commandLine commandLine
	// isWholeDeviceShown is passed on to the views.
	isWholeDeviceShown bool
	// branding is passed on to the views.
	branding display.Branding

	// A new step starts a hold, unless a live change is in progress or has ended on liveStepNumber.
	liveChangeCount, liveStepNumber int
}

// displayTimings has the displays whose programs have their own timing.
var displayTimings = map[display.ID]wheel.Timing{
	display.Prime: wheel.TimingPrime, display.CG50: wheel.TimingCG50, display.Sharp: wheel.TimingSharp,
}

// minPreviewInterval limits the presenter's view to every third frame of an animation that the projector shows.
const minPreviewInterval = 42 * time.Millisecond

// setPlayback publishes playback, which may be nil, on displayID.
func (c *playbackController) setPlayback(playback *game.Playback, displayID display.ID) {
	if displayID != c.displayID || playback != c.playback {
		c.commandLine = commandLine{}
	}
	c.displayID = displayID
	c.env.Timing = displayTimings[displayID]
	if playback != c.playback {
		c.silenceScene()
		if !c.feed.isOpen() { // A projector keeps showing the winner, whose sound therefore continues.
			c.announcer.stopAnnouncing()
		}
		c.playback = playback
		c.lastAdvanceTime = c.env.GetTime()
		c.scene = scene.Scene{}
		if playback != nil {
			c.scene = playback.GetScene()
		}
		c.liveStepNumber = c.scene.StepNumber
		// The step that a game was left on is not new, and plays no sound.
		c.announcedScene = c.scene
		c.announcedScene.IsResultPending = false
	}
	c.publishScene(false)
}

// isPaused reports whether the clock stands still, as it would lead to a step that the audience cannot see.
func (c *playbackController) isPaused() bool {
	return c.feed.isGameHidden() && c.playback.AdvancesAutomatically()
}

// advanceTime passes the time since its last call to the playback. Time spent in a job or paused does not count.
func (c *playbackController) advanceTime() {
	now := c.env.GetTime()
	elapsed := now.Sub(c.lastAdvanceTime)
	c.lastAdvanceTime = now
	if c.playback == nil || c.dialogs.Jobs.IsRunning() || c.isPaused() {
		return
	}
	stepNumber := c.playback.GetStepNumber()
	c.liveChangeCount++
	if err := c.playback.AdvanceTime(elapsed); err != nil {
		c.dialogs.ReportResult(err)
	}
	c.liveChangeCount--
	if c.dialogs.Jobs.IsRunning() || c.playback != nil && c.playback.GetStepNumber() != stepNumber {
		c.acceptPendingSteps()
	}
}

// runLiveChange calls change. The steps that it and its jobs start do not hold the projector.
func (c *playbackController) runLiveChange(change func() error) error {
	c.liveChangeCount++
	err := change()
	c.acceptPendingSteps()
	c.liveChangeCount--
	return err
}

// acceptPendingSteps lets a live projector show the current step, and any that the requested jobs start.
func (c *playbackController) acceptPendingSteps() {
	c.liveChangeCount++
	c.dialogs.Jobs.RunWhenIdle(func() {
		c.liveChangeCount--
		if c.playback != nil {
			c.liveStepNumber = c.playback.GetStepNumber()
		}
	})
}

// isStepRequested reports whether the current step has been published, or results from a live change.
func (c *playbackController) isStepRequested() bool {
	stepNumber := c.playback.GetStepNumber()
	return stepNumber == c.scene.StepNumber || stepNumber == c.liveStepNumber || c.liveChangeCount > 0
}

func (c *playbackController) sendInput(input scene.Input) error {
	if c.playback == nil {
		return nil
	}
	return c.runLiveChange(func() error { return c.playback.SendInput(input) })
}

// skipToResult ends a spin that has been published, and publishes its result.
func (c *playbackController) skipToResult() {
	if c.scene.IsResultPending && c.playback.IsResultPending() && c.isStepRequested() {
		c.playback.SkipToResult()
		c.liveStepNumber = c.playback.GetStepNumber()
		c.publishScene(false)
	}
}

// holdAudience holds the projector window. A spin that it shows ends first, so that the result is seen and heard.
func (c *playbackController) holdAudience() {
	if c.feed.isFollowingGame() {
		c.skipToResult()
	}
	c.feed.holdPicture()
}

// buildContent returns s as the views show it on displayID.
func (c *playbackController) buildContent(displayID display.ID, s scene.Scene) viewContent {
	return viewContent{
		displayID: displayID, scene: s, branding: c.branding,
		isWholeDeviceShown: c.isWholeDeviceShown, isOriginalPace: c.env.AnimationSpeed == wheel.SpeedOriginal,
	}
}

// publishScene reports whether the scene belongs to a new step. isTick is true if only time has passed.
func (c *playbackController) publishScene(isTick bool) (isNewStep bool) {
	if c.playback == nil {
		return false
	}
	isNewStep = c.playback.GetStepNumber() != c.scene.StepNumber
	if isNewStep {
		c.commandLine = commandLine{}
	}
	current := c.commandLine.applyToScene(c.playback.GetScene())
	if c.timer == nil && (isNewStep || c.playback.AdvancesAutomatically()) {
		c.lastAdvanceTime = c.env.GetTime()
	}
	if !c.isStepRequested() && c.feed.isFollowingGame() && !haveSameContent(current, c.feed.still.scene) {
		c.feed.holdPicture()
	}
	if c.feed.isGameHidden() {
		c.silenceScene()
	} else {
		c.announcer.announceScene(c.announcedScene, current)
		c.announcedScene = current
	}
	current.SuppressEffects = current.SuppressEffects || c.env.AnimationSpeed == wheel.SpeedInstant || c.isPaused()
	c.scene = current
	c.showOnViews(isTick && !isNewStep)
	c.startTimer()
	return isNewStep
}

// showOnViews passes the published scene to the views. isAnimationFrame is true if it continues the previous one.
func (c *playbackController) showOnViews(isAnimationFrame bool) {
	content := c.buildContent(c.displayID, c.scene)
	isPreviewOptional := false
	if c.feed.isFollowingGame() {
		content.showOnView(c.feed.view)
		c.feed.isResultUnseen = c.scene.IsResultPending || c.feed.isResultUnseen && c.feed.isBlank
		if !isAnimationFrame {
			c.feed.still = c.buildContent(c.displayID, freezeScene(c.commandLine.applyToScene(c.playback.GetSettledScene())))
		}
		isPreviewOptional = isAnimationFrame && (c.playback.IsAnimating() || c.feed.view.isAnimating())
	}
	if now := c.env.GetTime(); !isPreviewOptional || now.Sub(c.lastPreviewTime) >= minPreviewInterval {
		c.lastPreviewTime = now
		content.showOnView(c.view)
	}
}

// silenceScene ends the sound of a spin, by announcing its scene as one that is at rest.
func (c *playbackController) silenceScene() {
	if previous := c.announcedScene; previous.IsResultPending {
		c.announcedScene.IsResultPending = false
		c.announcer.announceScene(previous, c.announcedScene)
	}
}

func (c *playbackController) startTimer() {
	if c.timer == nil {
		c.timer = fyne.NewAnimation(time.Hour, func(float32) { c.handleTick() })
		c.timer.RepeatCount = fyne.AnimationRepeatForever
		c.timer.Start()
	}
}

func (c *playbackController) stopTimer() {
	c.timer.Stop()
	c.timer = nil
}

func (c *playbackController) handleTick() {
	if c.timer == nil {
		return
	}
	if c.playback == nil || c.isPaused() {
		c.stopTimer()
		return
	}
	isFollowed := c.feed.isFollowingGame()
	wasAnimating := c.playback.IsAnimating() || c.view.isAnimating() || isFollowed && c.feed.view.isAnimating()
	c.advanceTime()
	switch {
	case wasAnimating || c.playback.GetStepNumber() != c.scene.StepNumber:
		if c.publishScene(true) {
			c.onNewStep()
		}
	// Only rendering tells whether a display animates by itself, so the timer waits for that.
	case !c.playback.NeedsTimer() && c.view.pollRendered() && (!isFollowed || c.feed.view.pollRendered()):
		c.stopTimer()
	}
}

// acceptsCommand reports whether typing can start the pocket computer's command line.
func (c *playbackController) acceptsCommand() bool {
	return c.displayID == display.Sharp && c.playback != nil && !c.playback.IsResultPending()
}

// showPressedKey draws the key id down in every view of the playback, or none if id is empty.
func (c *playbackController) showPressedKey(id display.KeyID) {
	c.view.showPressedKey(id)
	if c.feed.isFollowingGame() {
		c.feed.view.showPressedKey(id)
	}
}
