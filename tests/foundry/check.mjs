// Reads each module's pack, writes its documents out as TypeScript, and has the compiler check them.
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";

// The types know these numbers only by their names.
const constants = {
  move: "WALL_MOVEMENT_TYPES", sight: "WALL_SENSE_TYPES", light: "WALL_SENSE_TYPES", sound: "WALL_SENSE_TYPES",
  door: "WALL_DOOR_TYPES", ds: "WALL_DOOR_STATES", type: "GRID_TYPES", default: "DOCUMENT_OWNERSHIP_LEVELS",
  format: "JOURNAL_ENTRY_PAGE_FORMATS",
};
const literal = (value) =>
  JSON.stringify(value, null, 1).replace(/^( *"(\w+)": )(\d+)/gm, (all, start, key, number) =>
    key in constants ? `${start}among(CONST.${constants[key]}, ${number})` : all);

const lines = [
  "declare function among<T, const N extends number>(all: T, n: N):",
  "  [Extract<T[keyof T], N>] extends [never] ? unknown : Extract<T[keyof T], N>;",
];
let documents = 0;
const expect = (type, value) => lines.push(`export const document${documents++}: ${type} = ${literal(value)};`);
const dataOf = (model) => `foundry.data.fields.SchemaField.CreateData<${model}.Schema>`;
const kinds = {
  scenes: ["Scene", { walls: "WallDocument", lights: "AmbientLightDocument", notes: "NoteDocument", regions: "RegionDocument" }],
  journal: ["JournalEntry", { pages: "JournalEntryPage" }],
  tables: ["RollTable", { results: "TableResult" }],
};

for (const folder of process.argv.slice(2)) {
  const manifest = JSON.parse(fs.readFileSync(path.join(folder, "module.json")));
  const out = path.join(folder, "read");
  await extractPack(path.join(folder, manifest.packs[0].path), out);
  const [file] = fs.readdirSync(out);
  const { _key, scenes, journal, tables, ...adventure } = JSON.parse(fs.readFileSync(path.join(out, file)));
  console.log(`${manifest.id}: ${scenes.length} scenes, ${journal.length} journal entries, ${tables.length} tables`);
  expect("foundry.packages.Module.CreateData", manifest);
  expect("Adventure.CreateData", adventure);
  for (const [list, wholes] of Object.entries({ scenes, journal, tables }))
    for (const whole of wholes) {
      const [type, parts] = kinds[list];
      for (const [field, partType] of Object.entries(parts)) {
        for (const part of whole[field]) {
          // The types take a region's shapes only one by one, and know a behaviour's data only by its kind.
          for (const shape of part.shapes?.splice(0) ?? []) expect(dataOf("foundry.data.RectangleShapeData"), shape);
          for (const { system } of part.behaviors ?? [])
            expect(dataOf("foundry.data.regionBehaviors.TeleportTokenRegionBehaviorType"), system);
          expect(`${partType}.CreateData`, part);
        }
        whole[field] = [];
      }
      expect(`${type}.CreateData`, whole);
    }
}
// These must be refused, or the check shows nothing.
for (const wrong of ["c: [0, 0, 1, 1], sight: among(CONST.WALL_SENSE_TYPES, 21)", "c: [0, 0, 1, 1], sigth: 0"])
  lines.push("// @ts-expect-error", `export const document${documents++}: WallDocument.CreateData = { ${wrong} };`);

fs.writeFileSync("documents.mts", lines.join("\n"));
const program = ts.createProgram(["package/src/index.d.mts", "documents.mts"], {
  strict: true, skipLibCheck: true, noEmit: true, types: [],
  target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.NodeNext,
});
const faults = program.getSemanticDiagnostics(program.getSourceFile("documents.mts"));
console.log(ts.formatDiagnostics(faults.slice(0, 20), ts.createCompilerHost({})));
console.log(`${documents} documents, ${faults.length} faults`);
process.exit(faults.length > 0 ? 1 : 0);
