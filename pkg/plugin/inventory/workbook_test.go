package inventory_test

import (
	"errors"
	"fmt"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/xuri/excelize/v2"

	"github.com/picket-operator/picket/pkg/plugin/inventory"
)

var _ = Describe("A workbook", func() {
	const sheet = "Sheet1"
	var book *excelize.File
	BeforeEach(func() {
		book = excelize.NewFile()
		Expect(book.SetCellStr(sheet, "B1", "Rack 7")).To(Succeed())
		Expect(book.SetSheetRow(sheet, "B3", &[]string{"Node", "IP", "Username", "Password", "ipport"})).To(Succeed())
		Expect(book.SetSheetRow(sheet, "B4", &[]string{"w1", "192.0.2.1", "admin", `a,"b`})).To(Succeed())
		Expect(book.SetSheetRow(sheet, "B5", &[]string{"w3", "192.0.2.3", "", "x"})).To(Succeed())
		Expect(book.SetSheetRow(sheet, "B6", &[]string{"w2", "192.0.2.2", "", "0623"})).To(Succeed())
		Expect(book.SetCellInt(sheet, "F6", 6230)).To(Succeed())
		Expect(book.MergeCell(sheet, "D4", "D6")).To(Succeed())
	})
	read := func(name string) (*inventory.Inventory, error) {
		saved, err := book.WriteToBuffer()
		Expect(err).NotTo(HaveOccurred())
		return inventory.Read(saved.Bytes(), inventory.Options{Sheet: name, Agents: options.Agents})
	}
	withThousands := func(cell string) {
		style, err := book.NewStyle(&excelize.Style{NumFmt: 3})
		Expect(err).NotTo(HaveOccurred())
		Expect(book.SetCellStyle(sheet, cell, cell, style)).To(Succeed())
	}

	It("is read below its title, with merged cells, and a number in any format", func() {
		withThousands("F6")
		Expect(read("")).To(HaveField("Machines", HaveExactElements(
			And(HaveField("Row", 4), HaveField("Values", Equal(map[string]string{"ip": "192.0.2.1", "username": "admin", "password": `a,"b`}))),
			HaveField("Values", Equal(map[string]string{"ip": "192.0.2.2", "username": "admin", "password": "0623", "ipport": "6230"})),
			HaveField("Node", "w3"))))
	})

	It("is refused if a format changes a password", func() {
		Expect(book.SetCellInt(sheet, "E4", 123456)).To(Succeed())
		withThousands("E4")
		Expect(read("")).Error().To(MatchError(And(HavePrefix("row 4: password is a number"), Not(ContainSubstring("456")))))
	})

	It("is refused for a cell that is struck through, and read with a warning for a hidden row", func() {
		Expect(book.SetRowVisible(sheet, 5, false)).To(Succeed())
		Expect(read("")).To(And(HaveField("Machines", HaveLen(3)), HaveField("Warnings", ConsistOf(HaveSuffix("read all the same: 5")))))
		style, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
		Expect(err).NotTo(HaveOccurred())
		Expect(book.SetCellStyle(sheet, "C6", "C6", style)).To(Succeed())
		Expect(read("")).Error().To(MatchError(HavePrefix("row 6: ip is struck through")))
	})

	It("may give a machine a row for each supply, under a merged name and a header of two rows", func() {
		book = excelize.NewFile()
		for i, row := range [][]string{{"Node", "PDU"}, {"", "IP", "Outlet"}, {"w1", "left", "1"}, {"", "right", "2"}} {
			Expect(book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row)).To(Succeed())
		}
		Expect(errors.Join(book.MergeCell(sheet, "A1", "A2"), book.MergeCell(sheet, "B1", "C1"), book.MergeCell(sheet, "A3", "A4"))).To(Succeed())
		Expect(read("")).To(HaveField("Machines", HaveExactElements(HaveField("Outlets", HaveExactElements(
			HaveField("Values", Equal(map[string]string{"ip": "left", "plug": "1"})), HaveField("Values", Equal(map[string]string{"ip": "right", "plug": "2"})))))))

		By("taking rows that are merged throughout for one, but not a second block of that name")
		Expect(errors.Join(book.MergeCell(sheet, "B3", "B4"), book.MergeCell(sheet, "C3", "C4"))).To(Succeed())
		Expect(read("")).To(HaveField("Machines", HaveExactElements(HaveField("Outlets", HaveLen(1)))))
		Expect(errors.Join(book.SetSheetRow(sheet, "A5", &[]string{"w1", "old", "3"}), book.MergeCell(sheet, "A5", "A6"))).To(Succeed())
		Expect(read("")).Error().To(MatchError(HavePrefix("row 5: duplicate node w1")))
	})

	It("may have other sheets, but of two tables one must be named or hidden", func() {
		Expect(book.NewSheet("Notes")).Error().NotTo(HaveOccurred())
		Expect(read("")).To(HaveField("Machines", HaveLen(3)))
		Expect(book.SetSheetRow("Notes", "A1", &[]string{"node", "ip"})).To(Succeed())
		Expect(book.SetSheetRow("Notes", "A2", &[]string{"old", "192.0.2.9"})).To(Succeed())
		Expect(read("")).Error().To(MatchError("several sheets have a table (Notes, Sheet1): pass --sheet"))
		Expect(read("Notes")).To(HaveField("Machines", ConsistOf(HaveField("Node", "old"))))
		Expect(read("Typo")).Error().To(MatchError(ContainSubstring("only Notes, Sheet1")))
		Expect(book.SetSheetVisible("Notes", false)).To(Succeed())
		Expect(read("")).To(HaveField("Machines", HaveLen(3)))
	})
})
