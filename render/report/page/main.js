// These files are joined into one script, in the order that render/report/embed.cmake gives.
// It is no module, because browsers load none from a folder.

async function main() {
    const data = await readData();
    const player = new Player(new Match(data), new Replay(data));
    const zoom = new Zoom(player);

    new BoardView(player, zoom);
    new BoardPointer(player, zoom);
    new ScoreChart(player).fit();
    if (byId('chances')) {
        new ChanceChart(player).fit();
    }
    new Timeline(player).fit();
    connectButtons(player, zoom);
    connectFields(player);
    connectRoundBox(player);
    connectKeys(player, zoom);
    connectScoreboard(player);
    connectRobotPanel(player);
    connectStatements(player);
    connectAddress(player, unfoldReason() ?? data.openingRound);
    document.body.classList.add('ready');
}

main();
