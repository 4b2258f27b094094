<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Repeticiones de Snake</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Niveles de Snake</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>&amp;Jugar otra vez</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>&amp;Retar a tu récord</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>Piloto a&amp;utomático</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>Mostrar la ru&amp;ta prevista</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Ver r&amp;epetición</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Guardar repetición…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Ré&amp;cords</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>E&amp;ditor de niveles</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>Atravesar los &amp;bordes</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>&amp;Aceleración</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Igual que el sistema</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1&#xa0;ms</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>En pantallas táctiles</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Comprobando la repetición…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Primero puntúa en este tablero. Luego podrás retar al fantasma de esa partida.</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Snake. Sin un comando, abre la ventana del juego.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>El idioma para esta ejecución: %1.</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>Con solve: cuántas partidas jugar.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>Con solve: la carpeta para las repeticiones.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Una repetición o un nivel que abrir.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>«%1» necesita al menos un archivo.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>No se esperaba «%1» aquí. Consulta --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>«%1» no admite opciones de partida.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>No hay pantalla en la que abrir la ventana. Consulta en --help qué funciona sin ella.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size debe ser un ancho y un alto, como 20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Juega a este modo: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Juega en un tablero despejado de este tamaño.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Juega en el nivel de este archivo.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Milisegundos por movimiento.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Al salir por un borde se entra por el opuesto.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>La longitud inicial de la serpiente.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>El número que decide dónde aparece la comida.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Indica --size o --level, no ambos.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«%1» debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Jugadas: %L1 de %L2, ganadas: %L3, media de movimientos: %L4</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Reproduce cada repetición y muestra su estado final.</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Deja que el piloto automático juegue una semilla tras otra.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Muestra cada partida guardada como repetición, desde la más reciente.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Guía a la serpiente hasta la comida. Cada bocado da un punto y la hace crecer. La partida termina si choca con un muro o consigo misma. Llena el tablero para ganar.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>Puedes pulsar dos giros por adelantado, así que las medias vueltas rápidas nunca fallan.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Piloto automático</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Más para jugar</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Software libre con licencia MIT, hecho con Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Los idiomas distintos del inglés están traducidos por un modelo de IA.</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Jugador %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>La ventana necesita esa tecla. Elige otra.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 se usaba para «%2», que ahora tiene %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Pulsa la nueva tecla, o Esc para mantener la anterior.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Elige una tecla para cambiarla. Las teclas van por posición y se nombran como en un teclado de EE.&#xa0;UU.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Velocidad:</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>&amp;Paso a paso: un movimiento por pulsación</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>&amp;Tablero:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>&amp;Comida:</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>&amp;Botones de dirección:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>Reducir el &amp;movimiento</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volumen:</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Puntuación media</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>Mejor tiempo hasta %L1</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Aún no hay puntuaciones.</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Aún no hay partidas.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Vacía esta clasificación. No borra ninguna partida y se puede deshacer.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Punto de inicio</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>An&amp;cho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Flechas: mover · Espacio o Mayús+flechas: dibujar · Supr o clic derecho: borrar</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>&amp;Probar nivel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Simetría izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Simetría arriba-abajo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Nivel completo</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Editor de niveles</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>¿Guardar los cambios de este nivel?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Dormilón</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Cauto</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganar</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Récord %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>Hoy, la misma partida para todos.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Racha: %Ln día</numerusform>
            <numerusform>Racha: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Campo abierto</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Un tablero despejado del tamaño que elegiste en Preferencias.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Dibuja tu propio laberinto. Los niveles que guardes aparecen aquí.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>¡%1 gana el duelo!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primero a %L1</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Fantasma %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>Lo has superado</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>A la par</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1&#xa0;s por delante</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1&#xa0;s por detrás</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Pulsa una dirección para tomar el control</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Quedan %1</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Pulsa una dirección para empezar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Puesto %L1</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Sin clasificar</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Completado</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>Tres estrellas en %1 o menos</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Serpiente %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>La repetición guardada está dañada.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 es de una versión más reciente y se deja como está.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>El archivo ocupa más de %1&#xa0;MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir %1.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>La carpeta %1 está llena o es de solo lectura.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>Otro programa está usando %1.</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>Esa partida está en otra ventana.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Algunos ajustes estaban dañados. El archivo anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>No se pudieron guardar los ajustes. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>No se pudo guardar la partida. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Longitud %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Sin mordiscos</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Sin bordes</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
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
            <numerusform>%Ln serpiente</numerusform>
            <numerusform>%Ln serpientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>Chocó con el muro</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>Se mordió</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>Chocó con otra serpiente</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>Llenó el tablero</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Sobrevivió</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>El nivel está listo para jugar.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>No se puede llegar al suelo sombreado.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Esta repetición es de una versión más reciente: no se reconoce «%1».</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>«%1» falta o tiene un valor incorrecto.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>El archivo no contiene el dibujo de un nivel.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>El movimiento %1 es «%2», que no es U, D, L ni R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>La repetición está cortada o dañada: su JSON falla en la línea %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>No es una repetición de Snake (JSON en UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Esta repetición es de una versión más reciente.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>El resultado del archivo no corresponde a sus movimientos: «%1» no coincide.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Una repetición debe tener los movimientos de 1 a %1 serpientes.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Los movimientos siguen tras el fin de la partida, en el turno %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>La serpiente %1 se mueve en el turno %2, después de chocar.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>La serpiente %1 está viva, pero no tiene movimiento en el turno %2.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>La serpiente %1 da marcha atrás en el turno %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Fila %1, columna %2 del nivel: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>El tablero es de %1×%2, pero cada lado debe tener de %3 a %4 casillas.</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>No se reconoce el carácter «%1».</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>La fila no mide lo mismo que la primera (%1 en vez de %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>El portal %1 debe aparecer exactamente dos veces.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Muy lenta</translation>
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
        <translation>Media</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Muy rápida</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relámpago</translation>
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
        <translation>Experto</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Come, crece y evita los muros y tu propia cola.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Infantil</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Una serpiente diminuta y tiempo de sobra para girar.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Un tablero ancho y velocidad desde el primer paso.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Un paseo lento por un gran campo.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Deslízate sobre tu cuerpo. Solo los muros te detienen.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>En el inicio no cabe una serpiente de longitud %1.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>El nivel necesita %n punto de inicio, marcado con &gt; &lt; ^ o v.</numerusform>
            <numerusform>El nivel necesita %n puntos de inicio, marcados con &gt; &lt; ^ o v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>El nivel no deja ninguna casilla para la comida.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>La comida va en parejas. Come una y sal por la otra.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inversión</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>Al comer, la cabeza y la cola se intercambian.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>Cada cinco bocados aparece un escarabajo. Cuanto antes lo atrapes, más vale.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>Las setas venenosas quitan dos segmentos y dos puntos.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Escombros</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>Cada dos bocados aparece un muro en algún lugar.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>La comida deambula y huye cuando te acercas.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Solo ves lo que hay cerca de tu cabeza. La comida brilla.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Esprint</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>Suma todos los puntos que puedas en 60 segundos.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Cabeza en la columna %L1, fila %L2. Dirección: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Comida en la columna %L1, fila %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Sin paso: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Tablero, %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Inicio, hacia arriba</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Inicio, hacia la derecha</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Inicio, hacia abajo</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Inicio, hacia la izquierda</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Final lento</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Relevar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Puntos de %Ln partida reciente; la línea marca el récord</numerusform>
            <numerusform>Puntos de las últimas %Ln partidas; la línea marca el récord</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Bolsillo</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Caja fuerte</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Cestería</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>Torreón</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Coliseo</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Cuatro esquinas</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Cuatro puertas</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Greca</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Marea alta</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Panal</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Bandera pirata</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Dédalo</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Huerto</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Puertas laterales</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Eslalon</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Sonrisa</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Escaleras</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Centralita</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Tres carriles</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Robot de lata</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Metro</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Túneles</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>Dos setos bajos y espacio de sobra.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Cuatro escuadras enmarcan un césped despejado.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Una cara amable, con comida tras la sonrisa.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Sal por una puerta y entra por la de enfrente.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Serpentea entre las hileras de árboles.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>Solo los portales llevan al otro lado del espejo.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Cuatro aspas giran en torno a un eje.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Cuélate en el corazón por arriba o por abajo.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>Dos caminos se cruzan y ninguno acaba.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Todo tiene que pasar por el cuello estrecho.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Salta entre cuatro islas por los portales.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>Las olas salen por un borde y entran por el otro.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>La comida se posa en los dos pares de alas.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>La cámara no tiene puerta, pero sí portales.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Recorre las juntas de un muro sin fin.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Cada anillo se abre donde el anterior se cierra.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Sortea las puertas a izquierda y derecha.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Entra por un ojo y sal por el otro.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Sal por arriba y aparece por abajo.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Cruza el patio de armas hasta la torre.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Entra en espiral y sal por el portal.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>Por encima y por debajo, sin bordes que te frenen.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>Cada rama esconde un rincón.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Cuatro líneas conectan cinco largas salas.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Zigzaguea entre las celdas de una colmena sin fin.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>De la calavera se sale entre los dientes.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Sigue los ganchos de una antigua cenefa.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Sigue las pistas o salta entre los contactos.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Túneles y transbordos unen todos los andenes.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Pasillos estrechos, largos rodeos y un portal en el centro.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Una arena redonda, sin rincones donde esconderse.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Corta el paso a un rival tras una columna.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Escapa por una puerta y ataca por detrás.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Un rival puede salir de cualquier portal.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Defiende el patio o patrulla a su alrededor.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Muestra el récord de cada categoría.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partida a medida</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>Los cambios se aplican desde la próxima partida.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>&amp;Longitud inicial:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>La serpiente puede &amp;morderse</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>El reto diario tiene las mismas reglas para todos.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>La carrera usa las reglas de su fantasma.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>A batir: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>¡Ganas por %1!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>El fantasma gana por %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>El modo %1 tiene su propia velocidad.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>Este laberinto tiene sus propios bordes.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>La práctica usa las reglas de su repetición.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>El duelo no tiene modo paso a paso.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Añade las partidas de una exportación, una copia de seguridad o una repetición.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Creando copia…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Tus partidas y niveles se han guardado en %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Partidas añadidas: %L1. Ya existentes: %L2. Niveles añadidos: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Copias de seguridad de Snake</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>Es una tubería o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Hay una partida en curso</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>No es el reto diario del día que indica.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Las partidas guardadas estaban dañadas. Recuperadas: %L1. Perdidas o sin repetición: %L2. El archivo antiguo se conserva como %3.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Cop&amp;ia de seguridad…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>No es una repetición de Snake: contiene más de %L1 valores.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Cada partida se guarda. Mírala, reta a su fantasma o ve a por la siguiente medalla.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>Estas reglas definen el juego «A medida». Ningún otro las cambia.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Come %Ln fruta para ganar.</numerusform>
            <numerusform>Come %Ln frutas para ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Aún sin puntos</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Amigos y bots</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>El fantasma logró</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Tablero, serpiente y comida a tu gusto. Ajústalos en Reglas.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Más clásicos</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>Otros tableros y velocidades, cada uno con su estilo.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Dibuja y juega</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Tu serpiente</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Sin meta: juega con tu dificultad y tus variantes.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Dibuja un nivel</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Sin repetición</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Reglas…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Elige variantes por ti.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Diseño</translation>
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
        <translation>Poner a cero</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Recuperar lista</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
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
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>¿Quién jugó esta partida?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>Tu partida, tal como la dejaste</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Un paso por pulsación</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 con %L2</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Récord igualado</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>%L1 más que antes</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>A %L1 de tu récord</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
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
        <translation>Mando: Y lleva a los botones</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>T&amp;u serpiente…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Meta %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Alcanzó la meta</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escribe tu nombre</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Escribe otro nombre</translation>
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
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Perla</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Carbón</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rombos</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Aros</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadros</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Corazones</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerezas</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fresa</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Plátano</translation>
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
        <translation>Sandía</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Muestra el código de cada repetición, para un chat.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>Dos &amp;teclas: izquierda y derecha giran la serpiente</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Un día pasado no cuenta para la racha.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>El próximo en %L1 h %L2 min</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Aún sin tiempo</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 gana por %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>La contrarreloj no tiene variantes ni modo paso a paso.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Intento %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>%1 s más rápido que antes</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>%1 s más que tu récord</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>Come 25, 50 o 100 manzanas, o todas, contra el reloj.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>Gana el menor tiempo de juego. F2 reinicia al instante.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofeos</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Trofeos: %L1 de %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 de juego</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>Esta imagen no contiene ninguna partida. Algunos chats la quitan: pide el código.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>No hay ningún código de Snake en lo que has pegado.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. ¿Lo superas?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Reintentar los últimos 3 s</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Reintentar desde ahí</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Nuevo trofeo: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Prepárate…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Primer bocado</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Haz un punto.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Tentempié</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Haz 10 puntos en una partida.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Festín</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Haz 50 puntos en una partida.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Centenario</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Haz 100 puntos en una partida.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Anaconda</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Haz 250 puntos en una partida.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>Al podio</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Gana el bronce en Clásico.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Escamas de plata</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Gana la plata en Clásico.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Serpiente de oro</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Gana el oro en Clásico.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Grand Slam</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>Oro en Clásico en las 4 dificultades.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Lleno total</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Llena todo un tablero.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>Juega 25 partidas.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Incondicional</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>Juega 500 partidas.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Cosecha</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Suma 1000 puntos en total.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Pozo sin fondo</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Suma 10.000 puntos en total.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Madrugador</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Juega un reto diario.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Semana redonda</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>Logra una racha de 7 días.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Llama eterna</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>Logra una racha de 30 días.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Vía libre</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Minotauro</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Cielo estrellado</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>Gana 90 estrellas.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Tic, tac</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Termina una contrarreloj.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Speedrunner</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Gana el oro en una contrarreloj.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Termina las cuatro contrarrelojes.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>Para variar</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>Haz 10 puntos con una variante.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Retorcido</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>Haz 10 puntos en 8 variantes distintas.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Cóctel</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>Haz 25 puntos con 3 variantes a la vez.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Cazafantasmas</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Haz 25 puntos en una carrera.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Superviviente</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Sobrevive una ronda contra un bot Cauto.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Viejo zorro</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Sobrevive 10 rondas contra bots Astutos.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Sin fantasma</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Fantasma del récord</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Pegar código</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Pega esto en Snake para retarme:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Abre esto en Snake para retarme</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>Esta partida es demasiado larga para un código: envía su imagen.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>La imagen está en %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>El código está alterado. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>Es demasiado largo para un código. Envíalo como archivo.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>El código está cortado. Cópialo entero.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>El código es de una versión más reciente.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Todas las manzanas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln manzana</numerusform>
            <numerusform>%Ln manzanas</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Completado en %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 terminó en %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 logró %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Añade esta variante; repite para varias: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>imágenes de resultados</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Al guardar se omite esta línea.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Guardado en Juegos, Mis niveles.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>Aut&amp;or:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Marca las reglas que fija el nivel.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>E&amp;stilo:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>Atravesar &amp;bordes:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>A elección</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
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
        <translation>Este nivel tiene su propia velocidad.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>Este nivel tiene sus propios bordes.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Este nivel decide las variantes.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>El estilo «%1» es desconocido.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remezclar</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>&amp;Copiar como código</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>&amp;Mostrar la carpeta</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 (remezcla)</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>No se pudo eliminar «%1».</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>La lectura se detuvo tras %L1 líneas seguidas sin ninguna partida.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Tu última salida iba desde el anillo por los puntos, %Ln movimiento antes del choque.</numerusform>
            <numerusform>Tu última salida iba desde el anillo por los puntos, %Ln movimientos antes del choque.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Mantén %1 para acelerar</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>Ya lo vi todo</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>Haz 10 puntos en 20 variantes distintas.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>Piloto auto&amp;mático rápido</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Reto copiado. Envíalo a un amigo para que lo pegue en Snake.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>El nivel necesita un punto de inicio.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Un punto de inicio mira hacia un muro.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Las puertas del muro exterior solo sirven a todos si «Atravesar bordes» está en «Sí».</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>La comida en un callejón sin salida es mortal.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Cada «%1» necesita su «%2».</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«%1» debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>La variante «%1» es desconocida. Las conocidas son: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>«%1» debe ser una sola palabra, como %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>No se reconoce «%1». Una línea sobre el dibujo empieza por uno de estos: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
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
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>%1 y %2 no se pueden combinar.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Día pasado</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>Chocó con un obstáculo</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>Tus giros dejan flechas que te hacen girar al cruzarlas.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Puentes</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>En un puente puedes cruzar sobre tu cuerpo.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queso</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>Tu cuerpo tiene agujeros por los que puedes colarte.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>La comida llega en oleadas de una a seis piezas.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>Las puertas se abren y cierran a compás. Se ponen ámbar antes de cerrarse.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Cada bocado te lleva a la otra capa. Puedes cruzar las partes pálidas de tu cuerpo.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>La comida cercana se desliza hacia tu boca.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>Cada bocado pone una mina. Si te acercas, se enciende la mecha.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Candado</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Marca de caja</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Paz</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Nada puede dañarte. Una serpiente bloqueada solo espera.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Escudos</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Estatua</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>Cada bocado deja tu forma en piedra, que luego se desmorona.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Espinas</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Al alargarte, crecen espinas mortales junto a tu cuerpo.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1 en la columna %L2, fila %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Entra en dirección: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Una flecha decide el próximo movimiento: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Hay una mina encendida a tu lado.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Comida restante en esta oleada: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Capa inferior.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Capa superior.</translation>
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
        <translation>Empuja la caja hasta la comida enjaulada para liberarla.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Recoge primero la llave. Un candado es duro como un muro.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Tu reflejo se mueve y come contigo. Cuando sea sólido, esquívalo.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Come por un lado abierto. Un escudo es duro como un muro.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Código copiado. Un amigo puede pegarlo en el juego.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Cincuenta etapas en cinco mundos, con tres estrellas en cada una.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Sin reloj ni azar: piensa, deshaz y encuentra el camino.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Misión:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>Cada etapa tiene sus reglas. Las tuyas valen en los laberintos de «Más clásicos».</translation>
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
        <translation>¡Etapa superada!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>¡Mundo completado!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Nuevo diseño para tu serpiente: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Siguiente etapa</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Siguiente mundo</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>Camino a casa</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>Este nivel tiene sus propias reglas.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fin</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Por fin en casa, tras %Ln partida y %1 de camino. ¡Gracias por jugar!</numerusform>
            <numerusform>Por fin en casa, tras %Ln partidas y %1 de camino. ¡Gracias por jugar!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Tres estrellas con %Ln paso</numerusform>
            <numerusform>Tres estrellas con %Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Tres estrellas con %Ln punto</numerusform>
            <numerusform>Tres estrellas con %Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>Con pista, solo una estrella</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Una estrella por terminar</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Tres estrellas durante %Ln segundo más</numerusform>
            <numerusform>Tres estrellas durante %Ln segundos más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Dos estrellas durante %Ln segundo más</numerusform>
            <numerusform>Dos estrellas durante %Ln segundos más</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Novedad: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Siguiente puzle</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Llega a este laberinto en la aventura para abrirlo.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Completa este mundo de la aventura para lucirlo: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>Se abre con %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrella</numerusform>
            <numerusform>%Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Supera las etapas anteriores para abrirla.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Tu propio cuerpo te cierra el paso.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>Por ahí no hay paso.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Desde aquí no hay solución. Deshaz %Ln paso.</numerusform>
            <numerusform>Desde aquí no hay solución. Deshaz %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Siguiente paso: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>¡Sin salida! Deshaz y prueba otro camino.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Llega a la salida.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Supera una etapa.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>Supera 10 etapas.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>Supera 30 etapas.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Vía Láctea</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>Gana las 150 estrellas.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Trotamundos</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Completa un mundo.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Vuelta a casa</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Completa los cinco mundos.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>¡Ajá!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Resuelve un puzle.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Pensador</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>Resuelve 15 puzles.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mente maestra</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>Resuelve los 30 puzles.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Ni un paso de más</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>Resuelve 10 puzles sin pasos de más.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Leer el tablero en voz alta</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>«%1» necesita «%2».</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>Un nivel solo puede tener uno de estos: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>Un puzle no puede tener la variante «%1».</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>El nivel necesita comida o una salida.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Con pista</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Comer</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobrevivir</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Ganar a un bot</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Sobrevive durante %1.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Come %Ln fruta antes que tu rival.</numerusform>
            <numerusform>Come %Ln frutas antes que tu rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Cómete toda la comida.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Come %Ln fruta y ve a la salida.</numerusform>
            <numerusform>Come %Ln frutas y ve a la salida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Cómete toda la comida y ve a la salida.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln paso</numerusform>
            <numerusform>%Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>El puzle se puede resolver en %Ln paso.</numerusform>
            <numerusform>El puzle se puede resolver en %Ln pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>El puzle no tiene solución.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>La búsqueda se detuvo: hay demasiados caminos.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>El rival fue más rápido</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Compuerta</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (cerrada)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (abierta)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Segmento %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Fila %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Soles</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Copos</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Engranajes</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunas</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Cuevas</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunas</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Escarcha</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Robamanzanas</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Puerta trasera</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Comilona</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>Dos extremos</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>Hecha un ovillo</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Postre</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Primero, dieta</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Timbre</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>El ocho</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>Primer empujón</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Fiebre del oro</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Cabeza o cola</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Aquí y allá</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Pleno sol</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Que no se cierre</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hogar</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Puertas de hielo</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Pista de hielo</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Cerradura</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>Luz de farol</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>Salir al final</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Comida ligera</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Larga y corta</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Largo alcance</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Mudanza</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Aquí al lado</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasis</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Sentido único</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Paso elevado</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pícnic</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Barricada</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rotonda</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Pedido urgente</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Carrera en patines</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Cuartito</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Globo de nieve</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Envío especial</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Locomotora</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>La cola primero</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>El dragón</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>El viejo árbol</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>La pirámide</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>El pozo</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Haz un nudo</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>Dos orejas</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>Dos llaves</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>La salida</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Lado equivocado</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Cómete todas las manzanas del césped. No saldrán más.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Come hasta que se abra la salida y crúzala.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>Hay un ladrón en el jardín. Alcanza la meta antes que él.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Deja sin fruta el viejo árbol y escóndete en su tronco hueco.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Cada llave abre un candado, y cada candado guarda comida.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Una seta te quita dos puntos y parte de la cola.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Sobrevive hasta que pase el calor.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Abre la tumba, toma su tesoro y sal por arriba.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Una flecha te gira hacia donde apunta.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>Las puertas se abren y se cierran. Cruza cuando estén abiertas.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>Dos pistas, dos patinadores y un solo ganador.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>Alguien agitó el globo. Aguanta hasta que se pose la nieve.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>Empuja una caja a cada marca para liberar su comida.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>En un puente puedes cruzar tu propio cuerpo.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Completa tu pedido antes que el taller de al lado.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Carga las cajas y aviva la caldera. El tren va a salir.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>En la niebla solo ves la comida y lo que tienes cerca.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Si te acercas a una mina, se enciende y luego estalla.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>Un rival astuto cava en la misma cueva oscura.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Roba al dragón, abre sus alas y escapa por detrás.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>El largo camino quedó atrás y la cena está lista.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>La salida se abre cuando no queda comida.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>Tu cabeza puede ir justo detrás de tu cola.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>Las compuertas se abren mientras cubres todas las placas.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Cuatro placas y la serpiente justa.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>Cada bocado te deja menos sitio.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Empuja la caja a la marca para liberar la comida.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>Toma la llave para abrir el candado con comida.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>La placa está muy lejos de la compuerta.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Una flecha te gira, salvo si llegas de frente.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Una seta te acorta dos segmentos.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Una flecha no puede lanzarte contra tu cuerpo.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>Lo difícil es ponerse detrás de la caja.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Entra en un portal y sal por su gemelo en la misma dirección.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>La comida está cerca, pero puede esperar.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Una serpiente puede estar en dos sitios a la vez.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Cada llave abre un candado. Ojo con los rincones.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Antes de morder, mira dónde tienes la cola.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Entrar es fácil. ¿Quién te deja salir?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>Solo una serpiente corta gira en una oreja pequeña.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Las cajas también viajan por los portales.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>En un rinconcito cabe mucha serpiente.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Una tarea pide una serpiente larga; otra, una corta.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>Cualquiera de tus extremos puede usar la compuerta.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Cruza sobre ti para llegar al otro lado de la caja.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Que una caja no estorbe a la otra.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>Tu cola llega adonde tu cabeza no puede.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Otros tableros y laberintos</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>paso</numerusform>
            <numerusform>pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Supera las diez etapas y gana este diseño para tu serpiente.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Retrocede para deshacer. Una pista cuesta estrellas.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>¿Qué deberías comer al final?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>En un puente tu cuerpo no es un obstáculo.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>Cuatro juegos en grupo para hasta seis personas y bots.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Última serpiente</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Solo quedan bots</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Que cada jugador pulse una dirección</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Añadir bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Pulsa tus teclas o un botón del mando para unirte</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>Dos minutos, y gana quien más puntos tenga. Si chocas, te vuelves comida y empiezas de cero.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>Los muros se cierran, anillo a anillo. Gana la última serpiente viva.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Una puntuación y cinco vidas para todos. Chocar entre compañeros no hace daño.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>La última serpiente viva gana la ronda.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Sin más obstáculos que los rivales.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>Hacen falta dos: invita a un amigo o añade un bot.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>En este nivel no caben tantas serpientes.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Mando %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Encierro</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Choque frontal: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>No quedan vidas</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>Empate a puntos</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 es la última serpiente viva</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 tiene más puntos: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Cambia de carril en el centro o en los bordes.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restaurar valores</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>No se puede llegar a la salida.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Tiempo hasta la meta; la línea marca el récord</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Pasos hasta la meta; la línea marca el récord</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Nadie podrá ganar tres estrellas.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>Solo hay estrellas si hay una meta.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>No se puede llegar a la comida.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Tres estrellas</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Sin prisa.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Códigos encontrados: %L1. Los niveles están en Mis niveles y las partidas, en Historial.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Si la guardas en otro lugar, podrás recuperarla con Restaurar, en el menú Juego.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>«%1» ha cambiado fuera del editor.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>Es un nivel de Sokoban. Una serpiente se mueve de otro modo, así que no se puede jugar aquí.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Aún sin terminar</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Partida de un amigo</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>No se eliminó «%1» porque la papelera está llena o es de solo lectura.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>Las partidas guardadas están dañadas. Legibles: %L1. Perdidas o sin repetición: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Puedes volver a compartirlo desde Historial.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>Se metió en las espinas</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>Chocó con su reflejo</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>Chocó con una jaula</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>Chocó con una puerta cerrada</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>Chocó con la salida cerrada</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>Chocó con una reja cerrada</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>Chocó con un candado</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Chocó con una mina</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>Se metió en el fuego</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>Chocó con un escudo</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>Chocó con una estatua</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Última partida</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Cambia las reglas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Lento y sin bordes</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>Los muros matan</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Acelera al comer</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Muy rápido de inicio</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>Juega a %1 para lograr la primera.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>Una expedición tiene sus propias salas y reglas. Solo se puede cambiar su velocidad.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Jugar a este juego: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Desbloqueado: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedición</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Rodea, elige, sobrevive</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Sala %L1 de %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Atrapa criaturas con tus anillos, elige dones y vence a tres jefes.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Raro</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Llega más lejos</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Dura más</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Actúa más a menudo</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Da más</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 de %L2 para un extra</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Sustituye a %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Premio: un corazón</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Premio: un don raro</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Premio: un mercado</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Atrapa a todas las criaturas.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Come manzanas o rodéalas.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Atrapa criaturas hasta que se abra la puerta del fondo.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Más criaturas</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Recupera un corazón.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>Cuesta %L1 de longitud</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Despeja la sala</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Reúne comida</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Resiste</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Escapa</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Sala superada en %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Elige un don</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Pasar y crecer %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Compra uno con tu longitud</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>No comprar nada</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Elige una puerta</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Tuyos: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>Mejor anillo: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Pulsa una dirección segura para seguir</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Ruta del día</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Supera la sala %L1 para desbloquearla.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Se llevan la comida en fila. Atrapa muchas a la vez.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Hormiga</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Mordida por una hormiga</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Te corta el cuerpo. Cuida tu cola.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Pellizcada por un cangrejo</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Evita el fuego. Solo se puede atrapar su cola.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Quemada por el Dragón</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Cola del Dragón</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Salta sobre ti. Cierra el anillo justo cuando caiga.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>Mordió una rana venenosa</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>Sal del carril marcado. Rodéalo cuando se pose.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Halcón</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Alcanzada por un halcón</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Pincha demasiado. Cierra un anillo a su alrededor.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Pinchada por un erizo</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Asoma un rato en la topera. Espéralo allí.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Arañada por un topo</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Deja que choque con un muro y rodéala.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Mangosta</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Arrollada por la Mangosta</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Huye. Acorrálalo o cómetelo sin más.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Atrapa primero a su guardia y luego a ella.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Hormiga Reina</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Picada por la Hormiga Reina</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Segmento perdido</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>No puedes girar sobre su baba. Planea el anillo.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>Chocó con un caracol</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Baba</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>Sus telas te sujetan la cola y te estiras. Atrápala primero.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araña</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Mordida por una araña</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Telaraña</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>Esquiva su caída y rodéalo antes de que salte.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Rey Sapo</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Aplastada por el Rey Sapo</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Solo un anillo ceñido rompe su coraza de hielo.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Morsa</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Corneada por la Morsa</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Escamas</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Aguijón</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>Tu cola pica a una criatura cercana.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Muda</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>Tu cola deja una piel que cierra anillos, pero no te frena.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Parachoques</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Un choque más por sala no cuesta corazón.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Piel pegajosa</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Las criaturas que tocan tu cuerpo se quedan pegadas.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Quiebro</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>De vez en cuando giras sola antes de chocar.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Gran corazón</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>Tienes un corazón más.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Coraza</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>De vez en cuando el daño no te cuesta nada.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Lazo flojo</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Un hueco de una casilla también cierra el anillo.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Onda de choque</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Una captura aturde a las criaturas cercanas.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Arena movediza</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>El interior de una captura se vuelve arena que traga criaturas.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>En cadena</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Una criatura rodeada se lleva a sus vecinas.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Anillo ancho</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Los anillos pueden ser el doble de grandes y empiezas más larga.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Tres giros al mismo lado marean a las criaturas cercanas.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Cada captura te alarga hasta el final de la sala.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Un anillo también atrae a una criatura cercana de fuera.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Apretón</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>Cada varias capturas recuperas un corazón.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Culebra</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Tres corazones y todo por decidir.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Pitón</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Larga desde el principio, para anillos enormes.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Víbora</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Corta y feroz, con solo dos corazones.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Falsa coral</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Se cuela a través de sí misma y vive para comer.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Tres mundos, cada uno con tres salas y un jefe.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Llegan más criaturas a la vez.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>Las salas te dan menos tiempo.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Un jefe vencido no da corazón.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Cada choque cuesta un corazón.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>Tras unos bocados, tu próximo mordisco traga a una criatura.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Escupitajo</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Escupes un segmento a la criatura que tengas delante.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Una vez por sala, atraviesas un muro en vez de chocar.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Mirada</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>La criatura que tengas delante se queda helada.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Dentellada</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Un giro cerrado en U atrapa a una criatura a tu lado.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Mal sabor</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>Lo que te corte o te hiera revienta.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Colmillos laterales</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Atrapas al pasar a una criatura aturdida.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Ariete</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>Tras una recta larga, aplastas a la criatura en tu camino.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Sed de caza</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>Cada varios mordiscos recuperas un corazón.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Manzana de oro</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>Cada varios bocados, uno es de oro: vale más y aturde a toda la sala.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Subidón</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Un bocado justo tras otro revienta a una criatura cercana.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Curación</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>Muchos bocados devuelven un corazón.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>Crecen más manzanas en cada sala.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Cebo</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Las criaturas cerca de la comida se paran a olerla.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Bomba de pepitas</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>La manzana que comes estalla y revienta a las criaturas cercanas.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Barriga llena</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Mientras seas larga, el daño cuesta segmentos y no un corazón.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Abundancia</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>De vez en cuando crece un corazón en la sala.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Colmillo</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Esta expedición se jugó con la edición %1, que esta versión no conoce.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>Venció a los tres jefes</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>La elección del paso %1 no está disponible.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>La serpiente arranca en una dirección bloqueada en el paso %1.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Un jefe necesita dos por dos casillas libres.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>Un puzle no puede tener criaturas.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Cierra un anillo en torno a comida o criaturas. Los muros ayudan.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>¡Atrapado!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>¡Doble!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>¡Anillo ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Demasiado ancho</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>¡Se acaba el tiempo!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Corazones: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 ataca las columnas %L2 a %L3, filas %L4 a %L5. Movimientos restantes: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>Próximo movimiento de %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Rango %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Aguanta hasta que acabe el tiempo. Las capturas lo acortan.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Peligro: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>Requiere longitud %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Choques sin perder corazón: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Aún sin descubrir</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>El primer corte de cada sala rebota y devuelve un corazón.</translation>
    </message>
</context>
</TS>
