// The entry point of the static report.
import { readReport } from "./data.js";
import { openFrame } from "./frame.js";
import { reportViewAt } from "./routes.js";
import { sampleSource } from "./sample.js";

const report = readReport();
openFrame(report, { source: sampleSource(report), viewAt: reportViewAt });
