<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Snake</name>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Novo jogo…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>Jogar &amp;de novo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver replay</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Recordes</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocidade</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>A&amp;travessar paredes</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>&amp;Acelerar</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tela &amp;cheia</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Sobre</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Snake. Sem um comando, abre a janela do jogo.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>O idioma desta execução: %1.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 deve ser um destes: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>“%1” precisa de pelo menos um arquivo.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>“%1” não era esperado aqui. Veja --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>“%1” não aceita opções de partida.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Não foi possível gravar a saída.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>Não há tela para abrir a janela. Veja em --help o que funciona sem ela.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size deve ter largura e altura, como 20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Joga este modo: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Joga em um tabuleiro livre deste tamanho.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Milissegundos por movimento.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Sair por uma borda leva à borda oposta.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>O tamanho inicial da cobra.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>O número que decide onde a comida aparece.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1” deve ser um número inteiro de %2 a %3.</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Reproduz cada replay e mostra o estado final.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Mostra cada jogo salvo como replay, do mais novo ao mais antigo.</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Guie a cobra até a comida. Cada pedaço vale um ponto e faz a cobra crescer. O jogo acaba se ela bater na parede ou em si mesma. Preencha o tabuleiro para vencer.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>Você pode adiantar duas curvas, então a meia-volta rápida sempre funciona.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Chaves</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Guiar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Software livre sob a licença MIT, feito com Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Os idiomas além do inglês foram traduzidos por um modelo de IA.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>Essa tecla é reservada. Escolha outra.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 era a tecla de “%2”, que agora usa %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Pressione a nova tecla, ou Esc para manter a atual.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Escolha uma tecla para trocá-la. Vale a posição, e os nomes são os do teclado dos EUA.</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Recorde %L1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Velocidade:</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>Ta&amp;buleiro:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>&amp;Comidas:</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Aju&amp;star à janela</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nome do jogador:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Ainda não há recordes.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Esvazia esta classificação. Nenhum jogo é apagado, e é possível desfazer.</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Aperte uma direção para começar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>%L1º lugar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>O replay salvo está danificado.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 é de uma versão mais nova e fica como está.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está danificado.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>A pasta %1 está cheia ou é somente leitura.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Isto é uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Não é possível ler o arquivo: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>O arquivo tem mais de %1 MiB.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>Outro programa está usando %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Não é possível gravar %1.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Algumas configurações estavam danificadas. O arquivo antigo foi mantido como %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>Não foi possível salvar as configurações. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>Não foi possível salvar o jogo. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Tamanho %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Sem mordidas</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Sem bordas</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Desafio diário</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Passo a passo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Piloto automático</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln fruta</numerusform>
            <numerusform>%Ln frutas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln cobra</numerusform>
            <numerusform>%Ln cobras</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>Bateu na parede</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>Mordeu a si mesma</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>Bateu em outra cobra</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>Preencheu o tabuleiro</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inacabado</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Este replay é de uma versão mais nova: “%1” é desconhecido.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>“%1” está ausente ou tem um valor incorreto.</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>O movimento %1 é “%2”, e não U, D, L ou R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>O replay está cortado ou danificado: erro de JSON na linha %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>Isto não é um replay do Snake (JSON em UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Este replay é de uma versão mais nova.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>O resultado no arquivo não corresponde aos movimentos: “%1” difere.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Um replay deve ter os movimentos de 1 a %1 cobras.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Os movimentos continuam após o fim do jogo, no passo %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>A cobra %1 se move no passo %2, depois de bater.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>A cobra %1 está viva, mas sem movimento no passo %2.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>A cobra %1 dá ré no passo %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>O tabuleiro é %1×%2, mas cada lado deve ter de %3 a %4 casas.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Muito lenta</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquila</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Moderada</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Muito rápida</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relâmpago</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Coma, cresça e evite as paredes e a própria cauda.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Infantil</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Uma cobrinha e tempo de sobra para virar.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Tabuleiro largo e velocidade desde o início.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Campina</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Um passeio lento por um campo grande.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Deslize sobre o próprio corpo. Só as paredes param você.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>A fase precisa de %n início, marcado com &gt; &lt; ^ ou v.</numerusform>
            <numerusform>A fase precisa de %n inícios, marcados com &gt; &lt; ^ ou v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>A fase não deixa casa livre para a comida.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noite</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;ema</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>T&amp;ema:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>&amp;Reduzir movimento</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Quadriculado</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Portátil</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Replays do Snake</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>Correr &amp;contra seu recorde</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>Sa&amp;lvar replay…</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Verificando o replay…</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Primeiro pontue neste tabuleiro. Depois você poderá correr contra o fantasma desse jogo.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Um replay ou uma fase para abrir.</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>O mesmo jogo para todos hoje.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Sequência: %Ln dia</numerusform>
            <numerusform>Sequência: %Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Jogos disputados</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Média de pontos</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>Menor tempo até %L1</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Ainda não há jogos aqui.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Desafiar</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Fantasma %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>Você o superou</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1&#xa0;s à frente</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1&#xa0;s atrás</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Fora do ranking</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>Esse jogo está aberto em outra janela.</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Voltar um passo</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avançar um passo</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais devagar</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Final lento</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Assumir</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Pontos de %Ln jogo recente; a linha mostra o recorde</numerusform>
            <numerusform>Pontos dos últimos %Ln jogos; a linha mostra o recorde</numerusform>
        </translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Fases do Snake</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>Piloto a&amp;utomático</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>Mostrar &amp;trajeto previsto</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Editor de fases</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>Em tela de toque</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>Com solve: o número de jogos.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>Com solve: a pasta dos replays.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Joga na fase deste arquivo.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Use --size ou --level, não os dois.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Jogos: %L1 de %L2, vitórias: %L3, média de movimentos: %L4</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Põe o piloto automático para jogar uma semente após a outra.</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Mais para jogar</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variações</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Jogador %L1</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>&amp;Modo passo a passo: uma casa por tecla</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>&amp;Botões de direção:</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Ponto de início</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>Alt&amp;ura:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Setas movem · Espaço ou Shift+setas desenham · Delete ou clique direito apaga</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Novo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>Testar &amp;fase</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Espelhar esquerda e direita</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Espelhar em cima e embaixo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Fase inteira</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Editor de fases</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>Salvar as alterações desta fase?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Sonolento</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Cauteloso</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Campo aberto</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Um tabuleiro livre, do tamanho definido nas preferências.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Rascunho</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Desenhe seu próprio labirinto. As fases salvas aparecem aqui.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tempo esgotado</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 vence a partida!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vence a rodada</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Quem fizer %L1</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Aperte uma direção para assumir</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Restam %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>Três estrelas em até %1</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>Voltar ao editor</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Cobra %L1</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Sobreviveu</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>A fase está pronta para jogar.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>O chão sombreado é inalcançável.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>O arquivo não contém o desenho de uma fase.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Linha %1, coluna %2 da fase: %3</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>O caractere “%1” é desconhecido.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>A linha não tem o tamanho da primeira (%1 em vez de %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>O portal %1 deve aparecer exatamente duas vezes.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>O início não tem espaço para uma cobra de tamanho %1.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Teleporte</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>A comida vem em pares. Coma uma e saia pela outra.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inversão</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>Comer troca a cabeça com a cauda.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>Um besouro aparece a cada cinco comidas. Quanto antes você o pegar, mais ele vale.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>Cogumelos custam dois segmentos e dois pontos.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Entulho</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>A cada duas comidas, surge uma parede em algum lugar.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Fujona</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>A comida passeia e foge quando você se aproxima.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Neblina</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Você só vê o que está perto da cabeça. A comida brilha.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Arrancada</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>Faça o máximo de pontos em 60 segundos.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Cabeça na coluna %L1, linha %L2. Direção: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Comida na coluna %L1, linha %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Bloqueado: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Tabuleiro, %1</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Início, para cima</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Início, para a direita</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Início, para baixo</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Início, para a esquerda</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Chão</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Cofre</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Trançado</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Tijolos</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Coliseu</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Pátio</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encruzilhada</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Quatro cantos</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Quatro portões</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Friso grego</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Maré alta</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Colmeia</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Ilhas</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Bandeira pirata</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Dédalo</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Pomar</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Portas laterais</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Sorriso</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Floco de neve</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Escadarias</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Central</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Três pistas</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Robô de lata</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Metrô</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moinho</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Túneis cósmicos</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>Duas cercas baixas e espaço de sobra.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Quatro cantoneiras emolduram um gramado.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Um rosto simpático, com comida atrás do sorriso.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Saia por uma porta e entre pela oposta.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Serpenteie entre as fileiras de árvores.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>Só os portais levam ao outro lado do espelho.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Quatro pás giram em torno de um eixo.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Entre no coração por cima ou por baixo.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>Duas estradas se cruzam, e nenhuma tem fim.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Tudo tem de passar pelo gargalo.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Salte por portais entre quatro ilhas.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>As ondas saem por uma borda e voltam pela outra.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>A comida pousa nos dois pares de asas.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>O cofre não tem porta, mas tem portais.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Corra pela argamassa de um muro sem fim.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Cada anel se abre onde o anterior se fecha.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Contorne as balizas pela esquerda e pela direita.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Mergulhe em um olho e saia pelo outro.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Suba além do topo e chegue por baixo.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Cruze o pátio para chegar à torre.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Entre pela espiral e saia pelo portal.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>Por cima e por baixo, sem borda para parar você.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>Cada ramo abriga um cantinho.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Quatro linhas ligam cinco longos salões.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Ziguezagueie entre os favos de uma colmeia sem fim.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>A saída da caveira é por entre os dentes.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Siga os ganchos de um friso antigo.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Siga as trilhas ou salte entre os contatos.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Túneis e baldeações ligam todas as plataformas.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Corredores estreitos, longos desvios e um portal no centro.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Uma arena redonda, sem canto para se esconder.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Feche um rival atrás de uma coluna.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Fuja por um portão e ataque por trás.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Um rival pode sair de qualquer portal.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Domine o pátio ou patrulhe ao redor dele.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>Cont&amp;inuar</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Mostra o recorde de cada categoria.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Jogo personalizado</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>As mudanças valem a partir do próximo jogo.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Tamanho &amp;inicial:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>A cobra pode se &amp;morder</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>O desafio diário tem as mesmas regras para todos.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>A corrida usa as regras do fantasma.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>A superar: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>Você venceu por %1!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>O fantasma venceu por %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>O modo %1 tem velocidade própria.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>Este labirinto tem bordas próprias.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>O treino usa as regras do replay.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>O duelo não tem modo passo a passo.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificuldade</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semente %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Adiciona os jogos de uma exportação, um backup ou um replay.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Fazendo backup…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Seus jogos e fases foram salvos em %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Jogos adicionados: %L1. Já existentes: %L2. Fases adicionadas: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Backups do Snake</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>Isto é um pipe ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Há um jogo em andamento</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>Este não é o desafio diário do dia indicado.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Os jogos salvos estavam danificados. Recuperados: %L1. Perdidos ou sem replay: %L2. O arquivo antigo foi mantido como %3.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>Isto não é um replay do Snake: contém mais de %L1 valores.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Todo jogo fica salvo. Assista, desafie o fantasma ou busque a próxima medalha.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>Estas regras definem o jogo Personalizado. Nenhum outro as altera.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Seu recorde</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Coma %Ln fruta para concluir.</numerusform>
            <numerusform>Coma %Ln frutas para concluir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Ainda sem pontos</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogado</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próximo: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Amigos e bots</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>O fantasma fez</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Tabuleiro, cobra e comida à vontade. Ajuste em Regras.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Mais clássicos</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>Outros tabuleiros e velocidades, cada um com seu visual.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Desenhe e jogue</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Sua cobra</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Sem meta: jogue com sua dificuldade e suas variações.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Desenhe uma fase</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Sem replay</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regras…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Surpresa</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Escolhe variações para você.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Estampa</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruta</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Zerar</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Restaurar lista</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln jogo</numerusform>
            <numerusform>%Ln jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Quem jogou este jogo?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>Seu jogo, do jeito que você deixou</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Um passo por tecla</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 com %L2</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Recorde igualado</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>%L1 a mais que antes</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>A %L1 do seu recorde</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>Controle: Y vai aos botões</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>S&amp;ua cobra…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Meta %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Atingiu a meta</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ontem</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Prata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Ouro</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Digite seu nome</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Digite outro nome</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menta</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrom</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Pérola</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Carvão</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Lisa</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Pintas</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Losangos</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anéis</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Cruzes</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrados</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Corações</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerejas</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Morango</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banana</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Pera</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Uvas</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Melancia</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Mostra o código de cada replay, para um chat.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>Duas t&amp;eclas: esquerda e direita viram a cobra</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Dias passados não contam para a sequência.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>O próximo em %L1 h %L2 min</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Sem recorde</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 venceu por %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>O contrarrelógio não tem variações nem modo passo a passo.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Tentativa %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 em até %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>%1 s mais rápido que antes</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>%1 s acima do seu recorde</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>Contrarrelógio</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>Coma 25, 50, 100 ou todas as maçãs contra o relógio.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>Vence o menor tempo de jogo. F2 reinicia na hora.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Troféus</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Troféus: %L1 de %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 de jogo</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>Esta imagem não contém um jogo. Alguns chats o removem: peça o código.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>Não há código do Snake no que você colou.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. Consegue superar?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Repetir os últimos 3 s</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Repetir dali</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Novo troféu: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Prepare-se…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Primeira mordida</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Faça um ponto.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Lanchinho</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Faça 10 pontos em um jogo.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Banquete</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Faça 50 pontos em um jogo.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Nota cem</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Faça 100 pontos em um jogo.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Sucuri</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Faça 250 pontos em um jogo.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>No pódio</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Ganhe bronze no Clássico.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Escamas de prata</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Ganhe prata no Clássico.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Cobra de ouro</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Ganhe ouro no Clássico.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Grand Slam</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>Ganhe os 4 ouros do Clássico.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Casa cheia</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Preencha um tabuleiro inteiro.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>De carteirinha</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>Jogue 25 vezes.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Fã número um</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>Jogue 500 vezes.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Colheita</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Faça 1.000 pontos no total.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Saco sem fundo</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Faça 10.000 pontos no total.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Madrugador</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Jogue um desafio diário.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Semana cheia</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>Faça uma sequência de 7 dias.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Chama eterna</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>Faça uma sequência de 30 dias.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Achei a saída</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Rei do labirinto</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Céu estrelado</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>Ganhe 90 estrelas.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Tique-taque</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Conclua um contrarrelógio.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Speedrunner</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Ganhe ouro em um contrarrelógio.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Conclua os quatro contrarrelógios.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>Pra variar</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>Faça 10 pontos com uma variação.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Cobra criada</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>Faça 10 pontos em 8 variações.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Coquetel</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>25 pontos com 3 variações juntas.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Caça-fantasmas</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Faça 25 pontos em uma corrida.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Sobrevivente</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Sobreviva a 1 rodada com Cauteloso.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Raposa velha</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Sobreviva a 10 rodadas com Astutos.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Sem fantasma</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Fantasma do recorde</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Colar código</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Cole isto no Snake para me desafiar:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Abra no Snake para me desafiar</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>Este jogo é longo demais para um código: envie a imagem.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>A imagem está em %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>O código foi alterado. Peça de novo.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>É longo demais para um código. Envie como arquivo.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>O código está cortado. Copie-o inteiro.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>O código é de uma versão mais nova.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Todas as maçãs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln maçã</numerusform>
            <numerusform>%Ln maçãs</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Concluído em %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 terminou em %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 fez %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Adiciona esta variação; repita para várias: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>imagens de resultados</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Esta linha não será salva.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Salva em Jogos, Minhas fases.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salva.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>Aut&amp;or:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Marque as regras que a fase define.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>&amp;Visual:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>Atravessar &amp;paredes:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>À escolha</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>Esta fase tem velocidade própria.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>Esta fase tem bordas próprias.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Esta fase define as variações.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>O visual “%1” é desconhecido.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Fase concluída!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mais…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remixar</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>&amp;Copiar como código</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renomear…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>Mostrar &amp;pasta</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Excluir…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 (remix)</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Excluir “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>Não foi possível excluir “%1”.</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>A leitura parou após %L1 linhas seguidas sem nenhum jogo.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Sua última saída era a partir do anel, pelos pontos, %Ln movimento antes da batida.</numerusform>
            <numerusform>Sua última saída era a partir do anel, pelos pontos, %Ln movimentos antes da batida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Segure %1 para acelerar</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>Já vi de tudo</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>Faça 10 pontos em 20 variações.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>Piloto auto&amp;mático rápido</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Desafio copiado. Envie a um amigo para ele colar no Snake.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>A fase precisa de um ponto de início.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Um início está virado para uma parede.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Portas na parede externa só funcionam para todos se “Atravessar paredes” estiver em “Sim”.</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>Comida em beco sem saída é morte certa.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Cada “%1” precisa de um item “%2” só seu.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1” deve ser um destes valores: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>A variação “%1” é desconhecida. As conhecidas são: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>“%1” deve ser uma só palavra, como %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” aparece duas vezes.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>“%1” é desconhecido. Uma linha acima do desenho começa com um destes: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tempo limite</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>Não é possível combinar %1 e %2.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Dia passado</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>Bateu em um obstáculo</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>Suas curvas deixam setas que fazem você virar ao cruzá-las.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Pontes</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>Numa ponte, você pode passar por cima do próprio corpo.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queijo</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>Seu corpo tem buracos, e você pode passar por eles.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Caixas</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>A comida vem em ondas de uma a seis unidades.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Portões</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>Os portões abrem e fecham no ritmo. Ficam amarelos antes de fechar.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Camadas</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Cada comida leva você à outra camada. Dá para cruzar as partes claras do seu corpo.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Ímã</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>A comida próxima desliza até sua boca.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>Cada comida deixa uma mina. Chegue perto e o pavio acende.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Cadeado</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Marca da caixa</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portão</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Besouro</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fogo</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Paz</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Nada machuca você. Uma cobra bloqueada só espera.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Escudos</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Estátua</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>Cada comida deixa sua forma em pedra, que depois se desfaz.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Espinhos</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Espinhos mortais nascem ao lado do seu corpo conforme ele cresce.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1 na coluna %L2, linha %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Entre na direção: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Uma seta decide o próximo movimento: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Há uma mina acesa ao seu lado.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflexo</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Comida restante nesta onda: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Camada inferior.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Camada superior.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>Esperando.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>Empurre a caixa até a comida enjaulada para soltá-la.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Pegue a chave primeiro. Um cadeado é duro como uma parede.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Seu reflexo anda e come com você. Quando ficar sólido, desvie dele.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Coma por um lado aberto. Um escudo é duro como uma parede.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Código copiado. Um amigo pode colá-lo no jogo.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Cinquenta fases em cinco mundos, cada uma valendo três estrelas.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Sem relógio nem sorte: pense, desfaça e ache o caminho.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Missão:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>Cada fase tem suas regras. As suas valem nos labirintos de “Mais clássicos”.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>Fase concluída!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>Mundo concluído!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Nova estampa para sua cobra: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Próximo mundo</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>Volta para casa</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>Esta fase tem regras próprias.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fim</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Enfim em casa, após %Ln jogo e %1 de estrada. Obrigado por jogar!</numerusform>
            <numerusform>Enfim em casa, após %Ln jogos e %1 de estrada. Obrigado por jogar!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Três estrelas com %Ln passo</numerusform>
            <numerusform>Três estrelas com %Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Três estrelas com %Ln ponto</numerusform>
            <numerusform>Três estrelas com %Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>Com dica, vale uma estrela</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Uma estrela por concluir</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Três estrelas por mais %Ln segundo</numerusform>
            <numerusform>Três estrelas por mais %Ln segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Duas estrelas por mais %Ln segundo</numerusform>
            <numerusform>Duas estrelas por mais %Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Novidade: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Próximo enigma</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Chegue a este labirinto na aventura para liberá-lo.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Conclua este mundo da aventura para usá-la: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>Abre com %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrela</numerusform>
            <numerusform>%Ln estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Conclua as fases anteriores para liberá-la.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Seu corpo está no caminho.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>Esse caminho está bloqueado.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Daqui não há solução. Desfaça %Ln passo.</numerusform>
            <numerusform>Daqui não há solução. Desfaça %Ln passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Próximo passo: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>Sem saída! Desfaça e tente outro caminho.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Chegue à saída.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Conclua uma fase.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>Conclua 10 fases.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>Conclua 30 fases.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Via Láctea</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>Ganhe todas as 150 estrelas.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Viajante</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Conclua um mundo.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Lar, doce lar</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Conclua os cinco mundos.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Arrá!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Resolva um enigma.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Pensador</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>Resolva 15 enigmas.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Gênio</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>Resolva todos os 30 enigmas.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Na medida</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>10 enigmas no mínimo de passos.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Ler o tabuleiro em voz alta</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>“%1” precisa de “%2”.</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>Uma fase só pode ter um destes: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>Um enigma não pode ter a variação “%1”.</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>A fase precisa de comida ou de uma saída.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Com dica</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Comer</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Coletar</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobreviver</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Vencer um bot</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Sobreviva por %1.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Coma %Ln fruta antes do seu rival.</numerusform>
            <numerusform>Coma %Ln frutas antes do seu rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Coma toda a comida.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Coma %Ln fruta e vá até a saída.</numerusform>
            <numerusform>Coma %Ln frutas e vá até a saída.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Coma toda a comida e vá até a saída.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>O enigma pode ser resolvido em %Ln passo.</numerusform>
            <numerusform>O enigma pode ser resolvido em %Ln passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>O enigma não tem solução.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>A busca parou: há caminhos demais para testar.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>O rival foi mais rápido</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (passagem fechada)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (passagem aberta)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeça</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Segmento %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cauda</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Linha %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Folhas</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Sóis</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Flocos</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Engrenagens</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Luas</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Cavernas</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunas</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Geada</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Oficina</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Ladrão de maçãs</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Porta dos fundos</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Almoço farto</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>Duas pontas</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>Enroladinha</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Sobremesa</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Dieta primeiro</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Campainha</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>Oito</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>Empurrãozinho</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Corrida do ouro</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Cara ou cauda</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Aqui e ali</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Sol a pino</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Segure a porta</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Lar</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Portões de gelo</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Pista de gelo</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Fechadura</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>Luz de lampião</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>Último a sair</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Refeição leve</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Longa e curta</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Longo alcance</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Mudança</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Logo ao lado</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oásis</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Mão única</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Viaduto</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piquenique</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Bloqueio</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rotatória</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Pedido urgente</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Pavio curto</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Corrida de patins</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Quartinho</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Globo de neve</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Pacote especial</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Maria-fumaça</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>Cauda primeiro</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>O dragão</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>A velha árvore</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>A pirâmide</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>O poço</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Dê um nó</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>Duas orelhas</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>Duas chaves</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>A saída</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Lado errado</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Coma todas as maçãs do gramado. Não virão outras.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Coma até a saída abrir e passe por ela.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>Há um ladrão no jardim. Atinja a meta antes dele.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Colha tudo da velha árvore e esconda-se no tronco oco.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Cada chave abre um cadeado, e cada cadeado guarda comida.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Um cogumelo custa dois pontos e parte da cauda.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Sobreviva até o calor passar.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Abra a tumba, pegue o tesouro e saia pelo topo.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Uma seta vira você para onde ela aponta.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>Os portões abrem e fecham. Passe enquanto estão abertos.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>Duas pistas, dois patinadores e um só vencedor.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>Alguém sacudiu o globo. Aguente até a neve assentar.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>Empurre uma caixa até cada marca para soltar a comida.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>Na ponte, você pode cruzar o próprio corpo.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Termine seu pedido antes da oficina vizinha.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Carregue as caixas e atice a caldeira. O trem vai partir.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>Na neblina, você só vê a comida e o que está perto.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Chegue perto de uma mina e ela acende, depois explode.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>Um rival astuto cava na mesma caverna escura.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Roube o dragão, destranque as asas e fuja por trás dele.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>A longa estrada ficou para trás, e o jantar está pronto.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>A saída abre quando a comida acaba.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>Sua cabeça pode ir logo atrás da cauda.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>As portas ficam abertas enquanto você cobre todas as placas.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Quatro placas, e cobra na conta certa.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>Cada mordida deixa menos espaço.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Empurre a caixa até a marca para soltar a comida.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>Pegue a chave para abrir o cadeado com comida.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>A placa fica bem longe da porta.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Uma seta vira você, a menos que a pegue de frente.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Um cogumelo encurta você em dois segmentos.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Uma seta não joga você contra o próprio corpo.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>O difícil é ficar atrás da caixa.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Entre num portal e saia pelo outro na mesma direção.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>A comida está perto, mas pode esperar.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Uma cobra pode estar em dois lugares ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Cada chave abre um cadeado. Cuidado com os cantos apertados.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Antes de morder, veja onde está sua cauda.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Entrar é fácil. Quem deixa você sair?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>Só uma cobra curta dá a volta numa orelha pequena.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Caixas também viajam por portais.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>Num cantinho cabe muita cobra.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Uma tarefa pede uma cobra longa; outra, uma curta.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>Qualquer ponta sua pode usar a porta.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Cruze o próprio corpo para chegar ao outro lado da caixa.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Não deixe uma caixa atrapalhar a outra.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>Sua cauda chega aonde a cabeça não chega.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Outros tabuleiros e labirintos</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>passo</numerusform>
            <numerusform>passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Conclua as dez fases para ganhar esta estampa para sua cobra.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Volte para desfazer. Uma dica custa estrelas.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>O que comer por último?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>Na ponte, seu corpo não é obstáculo.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>Quatro jogos em grupo para até seis pessoas e bots.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Última cobra</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Só restam bots</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Prontos? Apertem uma direção</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Adicionar bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Aperte suas teclas ou um botão do controle para entrar</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>Dois minutos, e vence quem tiver mais pontos. Se bater, você vira comida e recomeça do zero.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>As paredes se fecham, anel por anel. Vence a última cobra viva.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Uma pontuação e cinco vidas para todos. Esbarrar uns nos outros não causa dano.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>A última cobra viva vence a rodada.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Só vocês e mais nada.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>É preciso ter dois: chame um amigo ou adicione um bot.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>Nesta fase não cabem tantas cobras.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Controle %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Aperto</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Batida de frente: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>Acabaram as vidas</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>Empate em pontos</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 é a última cobra viva</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 tem mais pontos: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Troque de pista no meio ou nas bordas.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restaurar padrões</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Janela</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>Não é possível chegar à saída.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Tempo para concluir; a linha mostra o recorde</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Passos para concluir; a linha mostra o recorde</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Ninguém conseguirá três estrelas.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>As estrelas só valem com uma meta.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>Não é possível chegar à comida.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Três estrelas</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Sem pressa.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Códigos encontrados: %L1. As fases estão em Minhas fases e as partidas, no Histórico.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Se você salvar em outro lugar, Restaurar, no menu Jogo, a traz de volta.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Salvar em outro lugar…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” já existe. Substituir?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>“%1” foi alterado fora do editor.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Manter os dois</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarregar</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>Esta é uma fase de Sokoban. Uma cobra se move de outro jeito, então não dá para jogá-la aqui.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Ainda não concluída</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Partida de um amigo</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>“%1” não foi excluído porque a lixeira está cheia ou é somente leitura.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>As partidas salvas estão danificadas. Legíveis: %L1. Perdidas ou sem replay: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Você pode compartilhá-lo de novo pelo Histórico.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>Entrou nos espinhos</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>Bateu no próprio reflexo</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>Bateu em uma gaiola</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>Bateu em uma porta fechada</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>Bateu na saída fechada</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>Bateu em um portão fechado</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>Bateu em um cadeado</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Bateu em uma mina</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>Entrou no fogo</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>Bateu em um escudo</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>Bateu em uma estátua</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Mude as regras</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Lento e sem bordas</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>As paredes matam</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Acelera ao comer</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Veloz desde o início</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>Jogue %1 para marcar a primeira.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>Uma expedição tem salas e regras próprias. Só a velocidade pode ser alterada.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Jogar este jogo: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Liberado: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedição</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Cerque, escolha, resista</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Sala %L1 de %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Pegue criaturas nos seus laços, escolha dons e vença três chefes.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Raro</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Alcança mais longe</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Dura mais</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Age com mais frequência</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Rende mais</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 de %L2 para um bônus</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Substitui %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Prêmio: um coração</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Prêmio: um dom raro</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Prêmio: um mercado</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Pegue todas as criaturas.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Coma maçãs ou cerque-as.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Pegue criaturas até a porta do fundo abrir.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Mais criaturas</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Coração</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Recupera um coração.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>Custa %L1 de comprimento</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Limpe a sala</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Junte comida</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Resista</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Sala vencida em %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Escolha um dom</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Pular e crescer %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Compre um com seu comprimento</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>Não comprar</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Escolha uma porta</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Seus: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Faltam</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>Melhor laço: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Aperte uma direção segura para seguir</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Rota do dia</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Vença a sala %L1 para liberar.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Levam a comida em fila. Pegue várias de uma vez.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Formiga</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Mordida por uma formiga</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Ele corta seu corpo. Cuidado com a cauda.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Beliscada por um caranguejo</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Evite o fogo. Só a cauda dele pode ser pega.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Queimada pelo Dragão</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Cauda do Dragão</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Ele pula sobre você. Feche o anel logo que pousar.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>Mordeu um sapo venenoso</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>Saia da faixa marcada. Cerque-o quando pousar.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Gavião</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Atingida por um gavião</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Espinhoso demais para morder. Feche um anel em volta.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ouriço</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Espetada por um ouriço</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Ela aparece um pouco no montinho. Esteja lá.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Toupeira</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Arranhada por uma toupeira</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Deixe-o bater na parede e cerque-o.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Mangusto</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Atropelada pelo Mangusto</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Ele foge. Encurrale-o ou simplesmente coma-o.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Rato</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Pegue primeiro as guardas, depois ela.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Formiga-Rainha</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Picada pela Formiga-Rainha</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Segmento perdido</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>Não dá para virar na gosma dele. Planeje o anel.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>Bateu na concha de um caracol</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Gosma</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>As teias prendem sua cauda e você estica. Pegue-a primeiro.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Aranha</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Picada por uma aranha</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Teia</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>Desvie da queda e cerque-o antes que salte.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Rei Sapo</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Esmagada pelo Rei Sapo</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Só um anel apertado quebra sua armadura de gelo.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Morsa</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Ferida pela Morsa</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Escamas</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Ferrão</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>Sua cauda ferroa uma criatura ao lado.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Pele Solta</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>Sua cauda deixa uma pele que fecha anéis, mas não bloqueia você.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Para-choque</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Mais uma batida por sala não custa coração.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Pele Grudenta</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Criaturas que tocam seu corpo ficam grudadas.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Esquiva</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>De vez em quando você desvia sozinha antes de bater.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Coração Grande</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>Você tem um coração a mais.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>De vez em quando, o dano não custa nada.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Laço Frouxo</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Um vão de uma casa ainda fecha o anel.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Onda de Choque</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Uma captura atordoa as criaturas por perto.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Areia Movediça</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>O interior de uma captura vira areia que engole criaturas.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>Em Cadeia</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Uma criatura cercada leva as vizinhas junto.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Anel Largo</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Os anéis podem ter o dobro do tamanho, e você começa mais longa.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Redemoinho</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Três curvas para o mesmo lado deixam tontas as criaturas por perto.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Embalo</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Cada captura alonga você até o fim da sala.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Laçada</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Um anel também puxa uma criatura próxima de fora.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Aperto</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>A cada várias capturas, volta um coração.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Cobra-Verde</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Três corações e todas as escolhas em aberto.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Píton</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Longa desde o início, para anéis enormes.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Víbora</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Curta e feroz, com só dois corações.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Falsa-Coral</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Passa por dentro de si e vive para comer.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Três mundos, cada um com três salas e um chefe.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Chegam mais criaturas de uma vez.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>As salas dão menos tempo.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Um chefe vencido não dá coração.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Toda batida custa um coração.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Peçonha</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>Após algumas refeições, sua próxima mordida engole uma criatura.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Cuspe</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Você cospe um segmento na criatura à frente.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Escavação</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Uma vez por sala, você cava uma parede em vez de bater.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Olhar</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>A criatura bem à sua frente congela.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Uma meia-volta fechada abocanha uma criatura ao lado.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Gosto Ruim</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>O que cortar ou ferir você estoura.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Presas Laterais</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Você abocanha ao passar uma criatura atordoada.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Aríete</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>Após uma longa reta, você esmaga a criatura no caminho.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Sede de Caça</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>A cada várias mordidas, volta um coração.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Maçã de Ouro</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>A cada várias refeições, uma é de ouro: vale mais e atordoa a sala.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Pico de Açúcar</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Uma refeição logo após outra estoura uma criatura próxima.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Cura</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>Muitas refeições devolvem um coração.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>Mais maçãs crescem em cada sala.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Isca</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Criaturas perto da comida param para cheirá-la.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Bomba de Sementes</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>A maçã que você come explode e estoura as criaturas por perto.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Barriga Cheia</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Enquanto você for longa, o dano custa segmentos, não um coração.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Fartura</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>De vez em quando, nasce um coração na sala.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Laço</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Presa</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Esta expedição foi jogada com a edição %1, que esta versão não conhece.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>Venceu os três chefes</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>A escolha no passo %1 não está disponível.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>A cobra parte numa direção bloqueada no passo %1.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Um chefe precisa de duas por duas casas livres.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>Um quebra-cabeça não pode ter criaturas.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Feche um anel em volta de comida ou criaturas. As paredes ajudam.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>Pegou!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>Em dobro!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>Laço ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Largo demais</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>O tempo está acabando!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Corações: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 ataca as colunas %L2 a %L3, linhas %L4 a %L5. Movimentos restantes: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>Próximo movimento de %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Grau %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Aguente até o tempo acabar. Capturas o encurtam.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Perigo: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>Exige comprimento %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Batidas sem perder coração: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Ainda não descoberto</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>O primeiro corte de cada sala resvala e devolve um coração.</translation>
    </message>
</context>
</TS>
