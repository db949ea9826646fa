// These files are joined, in the order that render/CMakeLists.txt gives, into one module.

const data = await readData();
const player = new Player(new Match(data), new Replay(data));

new BoardView(player, data.theme);
new ScoreChart(player).fit();
new Timeline(player, Object.fromEntries(data.theme.kinds)).fit();
connectButtons(player);
connectFields(player);
connectKeys(player);
connectScoreboard(player);
connectStatements(player);
connectAddress(player, data.openingRound);
document.body.classList.add('ready');
