package importer

import (
	"archive/zip"
	"context"
	"errors"
	"io/fs"
	"path"
	"strings"
)

// loadXLSXSheets returns the displayed text of each visible worksheet, with its formulas' details and its merges.
func loadXLSXSheets(ctx context.Context, archive *zip.Reader, budget *sizeBudget) (sheets []sheet, err error) {
	parts, err := findWorkbookParts(archive)
	if err != nil {
		return nil, err
	}
	var sharedStrings sharedStringScanner
	// Both of these parts are optional.
	if err := scanPart(ctx, archive, parts.sharedStringsPath, &sharedStrings); err != nil && !isMissingPart(err) {
		return nil, err
	}
	styles, err := readPart(archive, parts.stylesPath)
	if err != nil && !isMissingPart(err) {
		return nil, err
	}
	formatter, err := newCellFormatter(styles, parts.isDate1904)
	if err != nil {
		return nil, err
	}
	for _, part := range parts.worksheets {
		scanner := xlsxScanner{
			budget: budget, formatter: formatter, sharedStrings: sharedStrings.texts, sheet: sheet{name: part.sheetName},
		}
		if err := scanPart(ctx, archive, part.path, &scanner); err != nil {
			return nil, err
		}
		if err := scanner.sheet.applyMerges(scanner.merges, budget); err != nil {
			return nil, err
		}
		sheets = append(sheets, scanner.sheet)
	}
	return sheets, nil
}

func isMissingPart(err error) bool { return errors.Is(err, fs.ErrNotExist) }

type worksheetPart struct{ sheetName, path string }

type workbookParts struct {
	// worksheets are the visible ones, in order.
	worksheets                    []worksheetPart
	sharedStringsPath, stylesPath string
	isDate1904                    bool
}

type xlsxRelationships struct {
	Items []struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:"Type,attr"`
		Target string `xml:"Target,attr"`
	} `xml:"Relationship"`
}

func findWorkbookParts(archive *zip.Reader) (parts workbookParts, err error) {
	var packageRelationships, relationships xlsxRelationships
	var workbook struct {
		Properties struct {
			IsDate1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name           string `xml:"name,attr"`
			State          string `xml:"state,attr"`
			RelationshipID string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := decodePart(archive, "_rels/.rels", &packageRelationships); err != nil {
		return parts, err
	}
	var directory, fileName string
	for _, item := range packageRelationships.Items {
		if strings.HasSuffix(item.Type, "/officeDocument") {
			directory, fileName = path.Split(strings.TrimPrefix(item.Target, "/"))
		}
	}
	if err := errors.Join(decodePart(archive, directory+fileName, &workbook),
		decodePart(archive, directory+"_rels/"+fileName+".rels", &relationships)); err != nil {
		return parts, err
	}
	parts = workbookParts{
		sharedStringsPath: directory + "sharedStrings.xml", stylesPath: directory + "styles.xml",
		isDate1904: workbook.Properties.IsDate1904,
	}
	worksheetPaths := map[string]string{}
	for _, item := range relationships.Items {
		target, isAbsolute := strings.CutPrefix(item.Target, "/")
		if !isAbsolute {
			target = path.Join(directory, target)
		}
		switch path.Base(item.Type) {
		case "worksheet":
			worksheetPaths[item.ID] = target
		case "sharedStrings":
			parts.sharedStringsPath = target
		case "styles":
			parts.stylesPath = target
		}
	}
	for _, s := range workbook.Sheets {
		if partPath, ok := worksheetPaths[s.RelationshipID]; ok && (s.State == "" || s.State == "visible") {
			parts.worksheets = append(parts.worksheets, worksheetPart{s.Name, partPath})
			delete(worksheetPaths, s.RelationshipID)
		}
	}
	return parts, nil
}
