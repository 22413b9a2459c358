package draw

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/ui/screen"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

var errPrizeUnnamed = message.New("pictures.prize_unnamed").ToError()

// prizePictures are the stored pictures of prizes, and a dialog's changes to them. Both are by list.FoldName.
type prizePictures struct {
	host            *screen.Host
	stored, changes map[string]*picture.Picture
}

func loadPrizePictures(host *screen.Host) *prizePictures {
	// Ignore the error: the dialog works without thumbnails, and its first write reports a broken database.
	stored, _ := host.Env.Store.LoadPrizePictures()
	return &prizePictures{host: host, stored: stored, changes: map[string]*picture.Picture{}}
}

func (p *prizePictures) getPicture(prizeName string) *picture.Picture {
	if changed, ok := p.changes[list.FoldName(prizeName)]; ok {
		return changed
	}
	return p.stored[list.FoldName(prizeName)]
}

// setPicture records replacement, which may be nil, for saveChanges.
func (p *prizePictures) setPicture(prizeName string, replacement *picture.Picture) {
	p.changes[list.FoldName(prizeName)] = replacement
}

// saveChanges stores the changes, if there are any, and then calls onSaved.
func (p *prizePictures) saveChanges(onSaved func()) {
	if len(p.changes) == 0 {
		onSaved()
		return
	}
	p.host.Jobs.RunJob(game.Job{
		Title:     message.New("pictures.saving"),
		Commit:    func() error { return p.host.Env.Store.SavePrizePictures(p.changes) },
		OnSuccess: onSaved,
	})
}

// newPrizeTable returns the table of f.previewedPrizes. Each row starts with a thumbnail that opens a menu.
func (f *prizesField) newPrizeTable() *widgets.Table {
	const rowHeight, thumbnailSize, cellWidth = 25, 23, 29
	rows := widgets.NewList(rowHeight, message.New("raffle_dialog.no_prizes"), func() (fyne.CanvasObject, func(int)) {
		var prizeName string
		thumbnail := widgets.NewThumbnail(thumbnailSize)
		opener := widgets.NewMenuOpener(message.New("pictures.prize_picture"), thumbnail.Container,
			func() []*fyne.MenuItem { return f.listPictureItems(prizeName) })
		texts, cells := widgets.NewCells(prizeColumns)
		highlight := widgets.NewBackground(widgets.ColorHighlight, 6)
		row := widgets.NewSpacedRow(0,
			widgets.NewFixedSize(cellWidth, 0, opener.Container), widgets.NewExpander(widgets.NewPadded(6, 0, texts)))
		return container.NewStack(highlight, row), func(rowIndex int) {
			values, hasProblem := f.getRow(rowIndex)
			for index, cell := range cells {
				cell.SetMessage(values[index])
			}
			prizeName = f.previewedPrizes[rowIndex].Name
			thumbnail.SetPicture(f.pictures.getPicture(prizeName))
			widgets.SetVisible(prizeName != "", opener.Container)
			widgets.SetVisible(hasProblem, highlight)
		}
	})
	header := widgets.NewSpacedRow(0,
		widgets.NewFixedSize(cellWidth, 0, widgets.NewExpander()), widgets.NewExpander(widgets.NewHeaderRow(prizeColumns)))
	return &widgets.Table{Container: widgets.NewSpacedColumn(2, header, widgets.NewExpander(rows)), Rows: rows}
}

func (f *prizesField) listPictureItems(prizeName string) []*fyne.MenuItem {
	setPicture := func(replacement *picture.Picture) {
		f.pictures.setPicture(prizeName, replacement)
		f.refreshPictures()
	}
	choosePicture := func() { f.host.Lists.ChoosePicture(setPicture) }
	items := []*fyne.MenuItem{widgets.NewMenuItem(message.New("pictures.choose"), choosePicture)}
	if f.pictures.getPicture(prizeName) != nil {
		items = []*fyne.MenuItem{
			widgets.NewMenuItem(message.New("pictures.replace"), choosePicture),
			widgets.NewMenuItem(message.New("pictures.remove"), func() { setPicture(nil) }),
		}
	}
	return append(items, fyne.NewMenuItemSeparator(), widgets.NewMenuItem(message.New("pictures.from_directory"), func() {
		f.host.Lists.ChoosePictureDirectory(f.getPictureTargets())
	}))
}

// refreshPictures binds the rows again, without scrolling.
func (f *prizesField) refreshPictures() { f.table.Rows.SetRowCount(len(f.previewedPrizes)) }

// getPictureTargets returns an entry for each distinct name among the prizes.
func (f *prizesField) getPictureTargets() lists.PictureTargets {
	var names []string
	isListed := map[string]bool{"": true}
	pictures := list.Pictures{}
	for _, prize := range f.previewedPrizes {
		if key := list.FoldName(prize.Name); !isListed[key] {
			isListed[key] = true
			names = append(names, prize.Name)
			pictures[list.EntryID(len(names))] = f.pictures.getPicture(prize.Name)
		}
	}
	targets := list.NewList(names...).ChangePictures(pictures)
	return lists.PictureTargets{List: targets, OnAssign: func(changes list.Pictures) {
		for id, replacement := range changes {
			f.pictures.setPicture(names[id-1], replacement)
		}
		f.refreshPictures()
	}}
}

// handleDrop is the raffle dialog's OnDrop.
func (f *prizesField) handleDrop(position fyne.Position, paths []string) (isAccepted bool) {
	if !lists.ContainsPictures(paths) {
		return false
	}
	if !slices.ContainsFunc(f.previewedPrizes, func(prize draw.Prize) bool { return prize.Name != "" }) {
		f.entry.OnError(errPrizeUnnamed)
		return true
	}
	targets := f.getPictureTargets()
	var entryID list.EntryID
	if rowIndex, ok := f.table.Rows.FindRowAt(position); ok {
		entryID = targets.List.NewIDFinder()(f.previewedPrizes[rowIndex].Name)
	}
	f.host.Lists.ImportPictures(paths, entryID, targets)
	return true
}
