// The opening page's charts, drawn by the Chart.js that comes with unfold.

/** @typedef {{days: string[], stacked: boolean, series: {label: string, data: number[]}[]}} Figures */

const COLOURS = [
  "#17694f",
  "#cf9440",
  "#b83a28",
  "#3f74a8",
  "#7d5a9e",
  "#79b79b",
  "#85600f",
  "#e08f9a",
  "#56635c",
  "#a3b53c",
  "#8fc1e3",
  "#22302c",
  "#e2703a",
  "#c4b0dc",
  "#e8d48a",
];
const Chart = Reflect.get(window, "Chart");

for (const canvas of document.querySelectorAll(".office-chart canvas")) {
  /** @type {Figures} */
  const { days, stacked, series } = JSON.parse(canvas.nextElementSibling?.textContent ?? "");
  new Chart(canvas, {
    type: "bar",
    data: {
      labels: days,
      datasets: series.map((each, index) => ({ ...each, backgroundColor: COLOURS[index % COLOURS.length] })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      plugins: { legend: { position: "bottom", labels: { boxWidth: 12 } } },
      scales: {
        x: { stacked, grid: { display: false }, ticks: { maxRotation: 0, maxTicksLimit: 6 } },
        y: { stacked, ticks: { precision: 0, maxTicksLimit: 5 } },
      },
    },
  });
}
