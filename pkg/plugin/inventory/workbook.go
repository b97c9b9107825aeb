package inventory

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/words"
)

// maxWorkbookBytes is far more than 5,000 rows unpack to.
const maxWorkbookBytes = 256 << 20

// isWorkbook knows a ZIP archive, and the older container of an .xls file or an encrypted workbook.
func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0"))
}

// readWorkbook returns the table of the sheet that is named, or else of the only visible sheet that has one.
func readWorkbook(data []byte, sheet string, m *agent.Metadata) (*table, error) {
	// With both limits alike, no part of it, and so no password, is unpacked to a file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxWorkbookBytes, UnzipXMLSizeLimit: maxWorkbookBytes})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, errors.New("this is not a workbook that can be read: save it as .xlsx with no password, or as CSV")
	}
	defer book.Close()
	sheets := book.GetSheetList()
	if sheet != "" && !slices.Contains(sheets, sheet) {
		return nil, fmt.Errorf("it has no sheet %q, only %s", sheet, words.List(sheets))
	}
	var (
		chosen *table
		best   likelihood
		rivals []string
	)
	for _, name := range sheets {
		if visible, _ := book.GetSheetVisible(name); name != sheet && (sheet != "" || !visible) {
			continue
		}
		grid, err := cellsOf(book, name)
		if err != nil {
			return nil, fmt.Errorf("the sheet %q cannot be read: save it again, or as CSV", name)
		}
		isHidden := func(row int) bool { visible, err := book.GetRowVisible(name, row); return err == nil && !visible }
		if t, found := tableOf(grid, m, isHidden); found > best {
			chosen, best, rivals = t, found, []string{name}
		} else if found == best {
			rivals = append(rivals, name)
		}
	}
	switch {
	case best == noHeader:
		return nil, errNoHeader
	case len(rivals) > 1:
		return nil, fmt.Errorf("several sheets have a table (%s): pass --sheet", words.List(rivals))
	}
	return chosen, nil
}

func tableOf(grid [][]cell, m *agent.Metadata, isHidden func(row int) bool) (t *table, best likelihood) {
	for i := 0; i < len(grid) && best != namesNodeAndDevice; i++ {
		if found := likelihoodOf(namesOf(grid[i]), m); found > best {
			t, best = &table{headerRow: i + 1, names: namesOf(grid[i])}, found
		}
	}
	if t != nil {
		for i := t.headerRow; i < len(grid); i++ {
			t.rows = append(t.rows, row{number: i + 1, cells: grid[i], hidden: isHidden(i + 1)})
		}
		var above []cell
		if t.headerRow > 1 {
			above = grid[t.headerRow-2]
		}
		t.tidy(above)
	}
	return t, best
}

// cellsOf returns a sheet as a rectangle, in which each part of a merged cell has its value.
func cellsOf(book *excelize.File, sheet string) ([][]cell, error) {
	shown, shownErr := book.GetRows(sheet)
	stored, storedErr := book.GetRows(sheet, excelize.Options{RawCellValue: true})
	merged, mergedErr := book.GetMergeCells(sheet, true)
	if err := errors.Join(shownErr, storedErr, mergedErr); err != nil {
		return nil, err
	}
	width := 0
	for _, texts := range shown {
		width = max(width, len(texts))
	}
	grid, isStruck := make([][]cell, len(shown)), struckCells(book, sheet)
	for y, texts := range shown {
		grid[y] = make([]cell, width)
		for x, text := range texts {
			grid[y][x] = cell{text: text, struck: text != "" && isStruck(x, y)}
			if y < len(stored) && x < len(stored[y]) && stored[y][x] != text {
				grid[y][x].stored = stored[y][x]
			}
		}
	}
	for _, area := range merged {
		left, top, startErr := excelize.CellNameToCoordinates(area.GetStartAxis())
		right, bottom, endErr := excelize.CellNameToCoordinates(area.GetEndAxis())
		if err := errors.Join(startErr, endErr); err != nil {
			return nil, err
		}
		for y := top - 1; y < min(bottom, len(grid)); y++ {
			for x := left - 1; x < min(right, width); x++ {
				grid[y][x] = grid[top-1][left-1]
				grid[y][x].mergedFrom = top
			}
		}
	}
	return grid, nil
}

// struckCells returns a test for a cell that is struck through, which is how people keep what no longer holds.
func struckCells(book *excelize.File, sheet string) func(x, y int) bool {
	byStyle := map[int]bool{}
	return func(x, y int) bool {
		name, _ := excelize.CoordinatesToCellName(x+1, y+1) // The sheet has that cell.
		id, err := book.GetCellStyle(sheet, name)
		if _, known := byStyle[id]; !known && err == nil {
			style, err := book.GetStyle(id)
			byStyle[id] = err == nil && style.Font != nil && style.Font.Strike
		}
		return byStyle[id]
	}
}
