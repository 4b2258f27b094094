<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Snake</name>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Français</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>&amp;Rejouer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Re&amp;voir la partie</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Meilleurs scores</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>&amp;Traverser les murs</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>&amp;Accélération</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>À &amp;propos</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1&#xa0;ms</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Snake. Sans commande, ouvre la fenêtre du jeu.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>La langue pour ce lancement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 doit être l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>«&#xa0;%1&#xa0;» demande au moins un fichier.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas attendu ici. Voir --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>«&#xa0;%1&#xa0;» n’accepte aucune option de partie.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Impossible d’écrire la sortie.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>Aucun écran où ouvrir la fenêtre. Voir --help pour ce qui fonctionne sans écran.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size attend une largeur et une hauteur, comme 20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Jouer à ce mode&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Jouer sur un plateau vide de cette taille.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Millisecondes par déplacement.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Sortir par un bord ramène au bord opposé.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>La longueur initiale du serpent.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>Le nombre qui décide où apparaît la nourriture.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Rejouer chaque replay et afficher son état final.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Afficher le replay de chaque partie, la plus récente d’abord.</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Guidez le serpent vers la nourriture. Chaque bouchée rapporte un point et l’allonge. La partie s’arrête s’il heurte un mur ou se mord. Remplissez le plateau pour gagner.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>Vous pouvez saisir deux virages d’avance&#xa0;: les demi-tours rapides réussissent toujours.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Diriger</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Logiciel libre sous licence MIT, créé avec Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Les langues autres que l’anglais sont traduites par un modèle d’IA.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>Cette touche est réservée. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 servait pour «&#xa0;%2&#xa0;», qui utilise maintenant %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Appuyez sur la nouvelle touche, ou sur Échap pour annuler.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Choisissez une touche à modifier. Seule sa position compte&#xa0;; son nom est celui du clavier américain.</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Record %L1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Vitesse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>&amp;Plateau&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>Nombre de &amp;fruits&#xa0;:</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Aju&amp;ster à la fenêtre</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nom du joueur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Pas encore de score.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Vide ce classement. Aucune partie n’est supprimée, et c’est réversible.</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Appuyez sur une direction</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Rang %L1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>Le replay est endommagé.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 vient d’une version plus récente et reste inchangé.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 est endommagé.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>Le dossier %1 est plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Le fichier dépasse %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>Un autre programme utilise %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Impossible d’écrire %1.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Des réglages étaient endommagés. L’ancien fichier est conservé sous %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>Impossible d’enregistrer les réglages. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>Impossible d’enregistrer la partie. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Longueur %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Sans morsure</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Sans bords</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilote auto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln fruit</numerusform>
            <numerusform>%Ln fruits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln serpent</numerusform>
            <numerusform>%Ln serpents</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>A heurté le mur</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>S’est mordu</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>A heurté un autre serpent</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>A rempli le plateau</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Ce replay vient d’une version plus récente&#xa0;: «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>«&#xa0;%1&#xa0;» est absent ou a une valeur incorrecte.</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>Le déplacement %1 est «&#xa0;%2&#xa0;», et non U, D, L ou R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>Le replay est tronqué ou endommagé&#xa0;: erreur JSON à la ligne %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>Ce n’est pas un replay de Snake (JSON en UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Ce replay vient d’une version plus récente.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>Le résultat du fichier ne correspond pas à ses déplacements&#xa0;: «&#xa0;%1&#xa0;» diffère.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Un replay doit contenir les déplacements de 1 à %1 serpents.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Les déplacements continuent après la fin de la partie, au tour %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>Le serpent %1 bouge au tour %2, après sa collision.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>Le serpent %1 est vivant mais n’a pas de déplacement au tour %2.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>Le serpent %1 recule au tour %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Le plateau fait %1×%2, mais chaque côté doit compter de %3 à %4 cases.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Très lente</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Modérée</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Mangez, grandissez, évitez les murs et votre queue.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Enfants</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Un petit serpent et tout le temps de tourner.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Un large plateau, rapide dès le départ.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Une lente balade dans un grand pré.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Glissez sur votre corps. Seuls les murs vous arrêtent.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>Il faut au niveau %n départ, marqué &gt; &lt; ^ ou v.</numerusform>
            <numerusform>Il faut au niveau %n départs, marqués &gt; &lt; ^ ou v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>Le niveau ne laisse aucune case pour la nourriture.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>T&amp;hème&#xa0;:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>&amp;Réduire les animations</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume&#xa0;:</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Quadrillage</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Néon</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Poche</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Replays de Snake</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>&amp;Défier votre record</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Enregistrer le replay…</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Vérification du replay…</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Marquez d’abord sur ce plateau. Vous pourrez ensuite défier le fantôme de cette partie.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Un replay ou un niveau à ouvrir.</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>La même partie pour tout le monde aujourd’hui.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %Ln jour</numerusform>
            <numerusform>Série&#xa0;: %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>Meilleur temps à %L1</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Pas encore de partie ici.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Défier</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Fantôme %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>Vous l’avez battu</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Au coude à coude</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1&#xa0;s d’avance</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1&#xa0;s de retard</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Hors classement</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Reculer d’un pas</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avancer d’un pas</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Fin au ralenti</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Ligne de temps</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Score sur %Ln partie&#xa0;; la ligne suit le record</numerusform>
            <numerusform>Scores des %Ln dernières parties&#xa0;; la ligne suit le record</numerusform>
        </translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Niveaux de Snake</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>Pilote &amp;auto</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>Afficher le &amp;trajet prévu</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Éditeur de nivea&amp;ux</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>Sur écran tactile</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>Avec solve&#xa0;: le nombre de parties.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>Avec solve&#xa0;: le dossier des replays.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Jouer sur le niveau de ce fichier.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Indiquez --size ou --level, pas les deux.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Parties&#xa0;: %L1 sur %L2, victoires&#xa0;: %L3, déplacements en moyenne&#xa0;: %L4</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Faire jouer le pilote auto, graine après graine.</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Pour aller plus loin</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Joueur %L1</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>&amp;Mode pas à pas&#xa0;: une case par appui</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>&amp;Boutons fléchés&#xa0;:</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Point de départ</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Édition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Flèches&#xa0;: bouger · Espace ou Maj+flèches&#xa0;: tracer · Suppr ou clic droit&#xa0;: effacer</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>Tester le ni&amp;veau</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symétrie gauche-droite</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symétrie haut-bas</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Niveau entier</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Éditeur de niveaux</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>Enregistrer les modifications de ce niveau&#xa0;?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Mes niveaux</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Endormi</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Prudent</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Rusé</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manches à gagner</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Champ libre</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Un plateau vide, de la taille choisie dans les préférences.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Dessinez votre labyrinthe. Vos niveaux enregistrés apparaissent ici.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 gagne le match&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Premier à %L1</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Une direction pour prendre la main</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Reste %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>Trois étoiles en %1 max.</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>Vers l’éditeur</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Serpent %L1</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>A survécu</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>Le niveau est prêt à être joué.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>Le sol ombré est inaccessible.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>Le fichier ne contient aucun plan de niveau.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Rangée %1, colonne %2 du niveau&#xa0;: %3</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>Le caractère «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>La rangée n’a pas la longueur de la première (%1 au lieu de %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>Le portail %1 doit figurer exactement deux fois.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>Le départ manque de place pour un serpent de longueur %1.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Téléport</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>Les fruits vont par deux. Mangez l’un, ressortez par l’autre.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inversion</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>Manger échange votre tête et votre queue.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>Un scarabée apparaît tous les cinq fruits. Plus tôt vous l’attrapez, plus il rapporte.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Poison</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>Les champignons coûtent deux segments et deux points.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Gravats</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>Un fruit sur deux laisse un mur quelque part.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Fuyard</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>La nourriture se promène et fuit à votre approche.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Vous ne voyez qu’autour de votre tête. La nourriture brille.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>Marquez un maximum de points en 60 secondes.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Tête en colonne %L1, rangée %L2. Direction&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Nourriture en colonne %L1, rangée %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Bloqué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Plateau, %1</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Départ, vers le haut</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Départ, vers la droite</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Départ, vers le bas</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Départ, vers la gauche</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portail %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Rangée %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Coffre-fort</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Vannerie</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>Donjon</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Circuit imprimé</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Colisée</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Cour intérieure</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Quatre coins</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Quatre portes</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Frise grecque</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Marée haute</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Nid d’abeilles</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Îles</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Pavillon noir</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Dédale</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Piliers</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Portes latérales</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Sourire</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Flocon</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Escaliers</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Joli cœur</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Aiguillage</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Trois couloirs</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Robot de fer</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Métro</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Trous de ver</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>Deux haies basses et de la place à revendre.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Quatre équerres encadrent une pelouse.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Un visage amical, et à manger derrière le sourire.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Sortez par une porte, rentrez par celle d’en face.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Faufilez-vous entre les rangées d’arbres.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>Seuls les portails mènent de l’autre côté du miroir.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Quatre ailes tournent autour d’un moyeu.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Glissez-vous dans le cœur par le haut ou par le bas.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>Deux routes se croisent, et aucune ne finit.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Tout doit passer par le goulet.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Sautez de portail en portail entre quatre îles.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>Les vagues sortent par un bord et rentrent par l’autre.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>La nourriture se pose sur les deux paires d’ailes.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>La chambre forte n’a pas de porte, mais des portails.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Suivez les joints d’un mur sans fin.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Chaque anneau s’ouvre là où le précédent est fermé.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Virez à gauche et à droite autour des portes.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Plongez dans un œil, ressortez par l’autre.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Sortez par le haut, arrivez par le bas.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Traversez la cour pour atteindre la tour.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Suivez la spirale, puis sortez par le portail.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>Dessus, dessous, sans bord pour vous arrêter.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>Chaque branche abrite un recoin.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Quatre lignes relient cinq longues salles.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Zigzaguez entre les alvéoles d’une ruche sans fin.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>On sort du crâne entre ses dents.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Suivez les crochets d’une frise antique.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Suivez les pistes, ou sautez entre les contacts.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Tunnels et correspondances relient tous les quais.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Couloirs étroits, longs détours et un portail au centre.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Une piste ronde, sans coin où se cacher.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Coupez la route d’un rival derrière une colonne.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Fuyez par une porte et attaquez à revers.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Un rival peut surgir de n’importe quel portail.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Tenez la cour, ou patrouillez tout autour.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>Re&amp;prendre</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Afficher le record de chaque catégorie.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Jeu personnalisé</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>Vos changements s’appliquent dès la prochaine partie.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>&amp;Longueur initiale&#xa0;:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>Le serpent peut se &amp;mordre</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>Le défi du jour a les mêmes règles pour tous.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>Une course suit les règles de son fantôme.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>À battre&#xa0;: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>Vous gagnez de %1&#xa0;!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>Le fantôme gagne de %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>Le mode %1 a sa propre vitesse.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>Ce labyrinthe a ses propres bords.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>L’entraînement suit les règles de son replay.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>Pas de mode pas à pas en duel.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Difficulté</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Ajouter les parties d’un export, d’une sauvegarde ou d’un replay.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Vos parties et niveaux sont sauvegardés dans %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Parties ajoutées&#xa0;: %L1. Déjà présentes&#xa0;: %L2. Niveaux ajoutés&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Sauvegardes de Snake</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>C’est un tube ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Une partie est en cours</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>Ce n’est pas le défi du jour indiqué.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Les parties enregistrées étaient endommagées. Récupérées&#xa0;: %L1. Perdues ou sans replay&#xa0;: %L2. L’ancien fichier est conservé sous %3.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>Ce n’est pas un replay de Snake&#xa0;: il contient plus de %L1 valeurs.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Chaque partie est gardée. Revoyez-la, défiez son fantôme ou visez la médaille suivante.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>Ces règles définissent le jeu «&#xa0;Personnalisé&#xa0;». Aucun autre ne les modifie.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Mangez %Ln fruit pour gagner.</numerusform>
            <numerusform>Mangez %Ln fruits pour gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Aucun score</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Suivant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Amis et bots</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>Score du fantôme</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Plateau, serpent et fruits à volonté. À choisir dans Règles.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Autres classiques</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>D’autres plateaux et vitesses, chacun avec son style.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Dessinez et jouez</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Votre serpent</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Sans objectif&#xa0;: jouez avec votre difficulté et vos variantes.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Dessiner un niveau</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Sans replay</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Règles…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Surprise</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Choisit les variantes pour vous.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Fruit</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Remettre à zéro</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Rétablir la liste</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Qui a joué cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>Votre partie, telle que vous l’avez laissée</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Chaque appui joue un coup</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 à %L2</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Record égalé</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>%L1 de plus qu’avant</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>À %L1 de votre record</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>Manette&#xa0;: Y mène aux boutons</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>V&amp;otre serpent…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Objectif %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>A atteint l’objectif</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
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
        <translation>Argent</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Tapez votre nom</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Tapez un autre nom</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menthe</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brun</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Charbon</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Uni</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Pois</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Losanges</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anneaux</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerises</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fraise</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Poire</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Raisin</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Pastèque</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Afficher le code de chaque replay, pour un chat.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>Deu&amp;x touches&#xa0;: gauche et droite font tourner</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Un jour passé ne compte pas pour la série.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>Le prochain dans %L1 h %L2 min</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Aucun temps</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 gagne de %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>Ni variantes ni mode pas à pas en Chrono.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Essai %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>%1 s de mieux qu’avant</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>%1 s de plus que votre record</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>Mangez au plus vite 25, 50 ou 100 pommes, ou toutes.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>Le temps de jeu le plus court gagne. F2 relance aussitôt.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trophées</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Trophées&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 de jeu</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>Cette image ne contient aucune partie. Certaines messageries la retirent&#xa0;: demandez plutôt le code.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>Aucun code Snake dans ce que vous avez collé.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. Ferez-vous mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Rejouer les 3 dernières secondes</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Réessayer de là</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Nouveau trophée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Préparez-vous…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Mise en bouche</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Marquez un point.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Casse-croûte</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Faites 10 points en une partie.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Festin</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Faites 50 points en une partie.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Cent pour cent</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Faites 100 points en une partie.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Anaconda</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Faites 250 points en une partie.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>Sur le podium</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Gagnez le bronze en Classique.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Écailles d’argent</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Gagnez l’argent en Classique.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Serpent d’or</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Gagnez l’or en Classique.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Grand Chelem</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>L’or en Classique aux 4 difficultés.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Salle comble</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Remplissez tout un plateau.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Fidèle au poste</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>Jouez 25 parties.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Accro</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>Jouez 500 parties.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Belle récolte</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Cumulez 1&#xa0;000 points.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Puits sans fond</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Cumulez 10&#xa0;000 points.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Lève-tôt</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Jouez un défi du jour.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Sept sur sept</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>Tenez une série de 7 jours.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Feu sacré</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>Tenez une série de 30 jours.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Fil d’Ariane</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorateur</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Roi du dédale</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Nuit étoilée</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>Gagnez 90 étoiles.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Top chrono</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Terminez un chrono.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Speedrunner</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Gagnez l’or dans un chrono.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Terminez les quatre chronos.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>Pour changer</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>Marquez 10 points avec une variante.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Tordu</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>Faites 10 points dans 8 variantes.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Cocktail</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>25 points avec 3 variantes à la fois.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>SOS fantômes</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Marquez 25 points dans une course.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Sain et sauf</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Survivez 1 manche face à Prudent.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Fin renard</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Survivez 10 manches face à Rusé.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Sans fantôme</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Fantôme du record</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Coller un code</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Colle ça dans Snake pour me défier&#xa0;:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Ouvre ça dans Snake pour me défier</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>Cette partie est trop longue pour un code&#xa0;: envoyez son image.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>L’image est dans %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Le code a été modifié. Redemandez-le.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>C’est trop long pour un code. Envoyez un fichier.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>Le code est tronqué. Copiez-le en entier.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>Le code vient d’une version plus récente.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Toutes les pommes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln pomme</numerusform>
            <numerusform>%Ln pommes</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Terminé en %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 a fini en %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 a marqué %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Ajouter cette variante&#xa0;; répéter pour en cumuler&#xa0;: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>images de résultats</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Cette ligne ne sera pas enregistrée.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Enregistré dans Jeux, Mes niveaux.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>A&amp;uteur&#xa0;:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Cochez les règles que le niveau impose.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>&amp;Style&#xa0;:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>Traverser les &amp;murs&#xa0;:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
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
        <translation>Ce niveau a sa propre vitesse.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>Ce niveau a ses propres bords.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Ce niveau impose ses variantes.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>Le style «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Niveau réussi&#xa0;!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remixer</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>&amp;Copier comme code</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>Afficher le &amp;dossier</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 (remix)</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>Impossible de supprimer «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>Lecture arrêtée après %L1 lignes de suite sans partie.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Votre dernière issue partait de l’anneau et suivait les points, %Ln pas avant le choc.</numerusform>
            <numerusform>Votre dernière issue partait de l’anneau et suivait les points, %Ln pas avant le choc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Maintenez %1 pour foncer</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>J’ai tout vu</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>Faites 10 points dans 20 variantes.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>P&amp;ilote auto rapide</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Défi copié. Envoyez-le à un ami, qui le collera dans Snake.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>Il faut au niveau un point de départ.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Un départ fait face à un mur.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Les portes du mur extérieur ne servent à tous que si «&#xa0;Traverser les murs&#xa0;» est sur «&#xa0;Oui&#xa0;».</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>La nourriture dans une impasse est mortelle.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Il faut un objet «&#xa0;%2&#xa0;» par objet «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>La variante «&#xa0;%1&#xa0;» est inconnue. Variantes connues&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un seul mot, comme %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu. Une ligne au-dessus du plan commence par l’un de ces mots&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nourriture</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Temps limite</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>%1 et %2 ne peuvent pas se combiner.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Jour passé</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>A heurté un obstacle</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>Vos virages laissent des flèches qui vous font tourner au passage.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Ponts</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>Sur un pont, vous pouvez passer au-dessus de votre corps.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Gruyère</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>Votre corps a des trous où vous pouvez vous faufiler.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Caisses</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>La nourriture arrive par vagues d’un à six fruits.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Portes</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>Les portes s’ouvrent et se ferment en rythme. Elles passent à l’orange avant de se fermer.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Étages</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Chaque repas vous fait changer d’étage. Vous pouvez croiser les parties pâles de votre corps.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Aimant</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>La nourriture proche glisse vers votre bouche.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>Chaque repas pose une mine. Approchez, et sa mèche s’allume.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Marque de caisse</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Scarabée</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Paisible</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Rien ne peut vous blesser. Un serpent bloqué attend, tout simplement.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Boucliers</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>Chaque repas laisse votre forme en pierre, qui s’effrite ensuite.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Épines</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Des épines mortelles poussent le long de votre corps quand il s’allonge.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1 en colonne %L2, rangée %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Entrez-y en direction&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Une flèche décide du prochain pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Une mine allumée est à côté de vous.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflet</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Nourriture restante dans cette vague&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Étage inférieur.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Étage supérieur.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>En attente.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>Poussez la caisse sur la nourriture en cage pour la libérer.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Prenez d’abord la clé. Un cadenas est dur comme un mur.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Votre reflet bouge et mange avec vous. Dès qu’il est solide, évitez-le.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Mangez par un côté ouvert. Un bouclier est dur comme un mur.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Code copié. Un ami peut le coller dans le jeu.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventure</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Cinquante étapes dans cinq mondes, avec trois étoiles à gagner par étape.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Ni chrono ni hasard&#xa0;: réfléchissez, annulez, trouvez la voie.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Mission&#xa0;:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>Chaque étape a ses règles. Les vôtres valent dans les labyrinthes d’«&#xa0;Autres classiques&#xa0;».</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>Étape réussie&#xa0;!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>Monde terminé&#xa0;!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Nouveau motif pour votre serpent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Monde suivant</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>Le retour</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>Ce niveau a ses propres règles.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fin</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Enfin chez vous, après %Ln partie et %1 de route. Merci d’avoir joué&#xa0;!</numerusform>
            <numerusform>Enfin chez vous, après %Ln parties et %1 de route. Merci d’avoir joué&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Trois étoiles en %Ln coup</numerusform>
            <numerusform>Trois étoiles en %Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Trois étoiles pour %Ln point</numerusform>
            <numerusform>Trois étoiles pour %Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>Avec un indice, une seule étoile</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Une étoile en terminant</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Encore %Ln seconde pour trois étoiles</numerusform>
            <numerusform>Encore %Ln secondes pour trois étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Encore %Ln seconde pour deux étoiles</numerusform>
            <numerusform>Encore %Ln secondes pour deux étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Casse-tête suivant</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Atteignez ce labyrinthe dans l’aventure pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Terminez ce monde de l’aventure pour le porter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>S’ouvre à %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln étoile</numerusform>
            <numerusform>%Ln étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Réussissez les étapes précédentes pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Votre corps barre le passage.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>Le passage est bloqué.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Aucune solution d’ici. Annulez %Ln coup.</numerusform>
            <numerusform>Aucune solution d’ici. Annulez %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Prochain coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>Coincé&#xa0;! Annulez et essayez autrement.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Atteignez la sortie.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Réussissez une étape.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>Réussissez 10 étapes.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>Réussissez 30 étapes.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Voie lactée</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>Gagnez les 150 étoiles.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>En voyage</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Terminez un monde.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Retour au bercail</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Terminez les cinq mondes.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Eurêka&#xa0;!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Résolvez un casse-tête.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Penseur</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>Résolvez 15 casse-tête.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Cerveau</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>Résolvez les 30 casse-tête.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Pas un coup de trop</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>10 casse-tête sans un coup de trop.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Lire le plateau à voix haute</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» nécessite «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>Un niveau ne peut avoir qu’un de ces éléments&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>Un casse-tête ne peut pas avoir la variante «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>Il faut de la nourriture ou une sortie dans le niveau.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Avec un indice</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Manger</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Ramasser</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survivre</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Battre un bot</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Survivez pendant %1.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Mangez %Ln fruit avant votre rival.</numerusform>
            <numerusform>Mangez %Ln fruits avant votre rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Mangez toute la nourriture.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Mangez %Ln fruit, puis sortez.</numerusform>
            <numerusform>Mangez %Ln fruits, puis sortez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Mangez toute la nourriture, puis sortez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>Le casse-tête se résout en %Ln coup.</numerusform>
            <numerusform>Le casse-tête se résout en %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>Le casse-tête est insoluble.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>Le solveur a abandonné&#xa0;: trop de possibilités.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>Le rival a été plus rapide</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Dalle</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Portillon</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (accès fermé)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (accès ouvert)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Segment %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Rangée %L1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Feuilles</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Soleils</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Flocons</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Rouages</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunes</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Grottes</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunes</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Givre</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Voleur de pommes</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Porte de derrière</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Festin</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>Les deux bouts</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>En boule</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Livraison</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Dessert</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Régime d’abord</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Sonnette</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>Grand huit</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>Coup de pouce</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Ruée vers l’or</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Tête-à-queue</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Ici et là</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Plein midi</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Tenez la porte</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>À la maison</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Portes de glace</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Patinoire</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Trou de serrure</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>À la lanterne</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>Dernier sorti</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Repas léger</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Long et court</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Le bras long</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Déménagement</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Juste à côté</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasis</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Sens unique</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Passerelle</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pique-nique</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rond-point</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Commande urgente</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Mèche courte</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Course sur glace</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Petite pièce</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Boule à neige</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Colis spécial</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Locomotive</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>La queue d’abord</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Le dragon</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>Le vieil arbre</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>La pyramide</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Le puits</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Sac de nœuds</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>Deux oreilles</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>Deux clés</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>Vers la sortie</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Mauvais côté</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Mangez toutes les pommes de la pelouse. Il n’y en aura pas d’autres.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Mangez à votre faim pour ouvrir la sortie, puis prenez-la.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>Un voleur est au jardin. Atteignez l’objectif avant lui.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Cueillez tout sur le vieil arbre, puis cachez-vous dans son tronc creux.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Chaque clé ouvre un cadenas, et chaque cadenas cache un fruit.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Un champignon coûte deux points et un bout de queue.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Survivez jusqu’à ce que la chaleur retombe.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Ouvrez le tombeau, prenez son trésor et sortez par le haut.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Une flèche vous fait tourner dans son sens.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>Les portes s’ouvrent et se ferment. Passez quand elles sont ouvertes.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>Deux patinoires, deux patineurs, un seul vainqueur.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>On a secoué la boule. Tenez jusqu’à ce que la neige retombe.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>Poussez une caisse sur chaque marque pour libérer sa nourriture.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>Sur un pont, vous pouvez croiser votre propre corps.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Bouclez votre commande avant l’atelier voisin.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Chargez les caisses et chauffez la chaudière. Le train va partir.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>Dans le brouillard, vous ne voyez que la nourriture et ce qui est proche.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Approchez d’une mine&#xa0;: elle s’allume, puis explose.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>Un rival rusé creuse dans la même grotte sombre.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Dévalisez le dragon, déverrouillez ses ailes et filez derrière lui.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>La longue route est derrière vous, et le dîner est prêt.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>La sortie s’ouvre quand tout est mangé.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>Votre tête peut suivre votre queue de tout près.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>Les portillons sont ouverts tant que vous couvrez toutes les dalles.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Quatre dalles, et juste assez de serpent.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>Chaque bouchée vous laisse moins de place.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Poussez la caisse sur la marque pour libérer la nourriture.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>Prenez la clé pour ouvrir le cadenas qui cache un fruit.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>La dalle est bien loin du portillon.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Une flèche vous fait tourner, sauf si vous l’abordez de face.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Un champignon vous raccourcit de deux segments.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Une flèche ne peut pas vous envoyer dans votre corps.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>Le plus dur est de passer derrière la caisse.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Entrez dans un portail et sortez de son jumeau dans le même sens.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>La nourriture est proche, mais elle peut attendre.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Un serpent peut être à deux endroits à la fois.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Une clé par cadenas. Gare aux virages serrés.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Avant de mordre, regardez où est votre queue.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Entrer est facile. Qui vous fera sortir&#xa0;?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>Seul un serpent court peut tourner dans une petite oreille.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Les caisses aussi passent par les portails.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>Un recoin peut contenir beaucoup de serpent.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Une tâche veut un serpent long, l’autre un court.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>Tête ou queue, chacune peut passer le portillon.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Croisez votre corps pour passer de l’autre côté de la caisse.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Ne laissez pas une caisse gêner l’autre.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>Votre queue va là où votre tête ne peut pas aller.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Autres plateaux et labyrinthes</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Terminez les dix étapes pour gagner ce motif pour votre serpent.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Reculez pour annuler. Un indice coûte des étoiles.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>Que manger en dernier ?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>Sur un pont, votre corps ne vous gêne pas.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>Quatre jeux à plusieurs, jusqu’à six joueurs et bots.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Dernier serpent</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Il ne reste que des bots</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Prêts&#xa0;? Chacun appuie sur une direction</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Ajouter un bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Appuyez sur vos touches ou un bouton de manette pour jouer</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>Deux minutes, le meilleur score gagne. Un choc vous change en nourriture et vous repartez de zéro.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>Les murs se resserrent, anneau par anneau. Le dernier serpent en vie gagne.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Un seul score et cinq vies pour tous. Se heurter entre vous est sans danger.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>Le dernier serpent en vie gagne la manche.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arène</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Rien que vous.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>Il faut être deux : invitez un ami ou ajoutez un bot.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>Ce niveau manque de place pour autant de serpents.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Manette %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Étau</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Choc frontal : %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>Plus de vies</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>Les scores sont à égalité</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 est le dernier serpent en vie</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 a le meilleur score : %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Changez de couloir au milieu ou sur les bords.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>La sortie est inaccessible.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Temps pour finir&#xa0;; la ligne suit le record</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Coups pour finir&#xa0;; la ligne suit le record</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Personne ne pourra gagner trois étoiles.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>Les étoiles ne comptent qu’avec un objectif.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>La nourriture est inaccessible.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Trois étoiles</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Prenez votre temps.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Codes trouvés : %L1. Les niveaux sont dans Mes niveaux, les parties dans Historique.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Si vous l’enregistrez ailleurs, Restaurer, dans le menu Jeu, la récupérera.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>« %1 » existe déjà. Le remplacer ?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>« %1 » a été modifié en dehors de l’éditeur.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>C’est un niveau de Sokoban. Un serpent se déplace autrement : il n’est pas jouable ici.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Pas encore terminé</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Partie d’un ami</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>« %1 » n’a pas été supprimé, car la corbeille est pleine ou en lecture seule.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>Les parties enregistrées sont endommagées. Lisibles : %L1. Perdues ou sans replay : %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Vous pouvez le repartager depuis l’Historique.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>A foncé dans les épines</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>A heurté son reflet</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>A heurté une cage</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>A heurté une porte fermée</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>A heurté la sortie fermée</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>A heurté une grille fermée</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>A heurté un cadenas</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>A heurté une mine</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>A foncé dans le feu</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>A heurté un bouclier</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>A heurté une statue</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Dernière partie</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Changez les règles</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Lent, bords ouverts</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>Les murs sont mortels</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Accélère en mangeant</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Très rapide d’emblée</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>Jouez à %1 pour inscrire le premier.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>Une expédition a ses propres salles et règles. Seule sa vitesse peut changer.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Jouer à ce jeu : %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Débloqué : %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expédition</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Enlacer, choisir, survivre</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Salle %L1 sur %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Attrapez des bêtes dans vos anneaux, choisissez des atouts et battez trois boss.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Rare</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Porte plus loin</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Dure plus longtemps</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Agit plus souvent</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Donne plus</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 sur %L2 pour un bonus</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Remplace %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Gain : un cœur</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Gain : un atout rare</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Gain : un marché</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Attrapez toutes les bêtes.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Mangez des pommes, ou enlacez-les.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Attrapez des bêtes jusqu’à ouvrir la porte du fond.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Plus de bêtes</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Rend un cœur.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>Coûte %L1 de longueur</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Videz la salle</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Faites la récolte</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Tenez bon</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Évadez-vous</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Salle terminée en %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Choisissez un atout</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Passer et grandir de %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Un achat, payé en longueur</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>Ne rien acheter</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Choisissez une porte</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Les vôtres : %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>Meilleur anneau : ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Appuyez sur une direction sûre</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Sortie du jour</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Terminez la salle %L1 pour le débloquer.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Elles emportent la nourriture en file. Attrapez-en plusieurs.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Fourmi</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Mordu par une fourmi</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Il coupe votre corps. Gare à votre queue.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Pincé par un crabe</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Évitez le feu. Seule sa queue s’attrape.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Brûlé par le Dragon</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Queue du Dragon</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Elle saute par-dessus vous. Fermez l’anneau dès qu’elle se pose.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>A mordu une grenouille toxique</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>Quittez le couloir marqué. Enlacez-le quand il se pose.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Faucon</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Frappé par un faucon</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Trop piquant pour le mordre. Fermez un anneau autour.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Hérisson</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Piqué par un hérisson</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Elle sort un moment à la taupinière. Soyez là.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Taupe</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Griffé par une taupe</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Laissez-la heurter un mur, puis enlacez-la.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Mangouste</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Renversé par la Mangouste</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Elle fuit. Coincez-la, ou mangez-la.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Attrapez d’abord ses gardes, puis elle.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Reine des fourmis</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Piqué par la Reine des fourmis</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Segment perdu</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>Impossible de tourner sur sa bave. Prévoyez l’anneau.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>A heurté une coquille d’escargot</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Bave</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>Ses toiles retiennent votre queue et vous étirent. Attrapez-la d’abord.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araignée</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Mordu par une araignée</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Toile</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>Évitez sa chute, puis enlacez-le avant qu’il saute.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Roi Crapaud</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Écrasé par le Roi Crapaud</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Seul un anneau serré brise son armure de glace.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Morse</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Embroché par le Morse</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Écailles</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Dard</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>Votre queue pique une bête voisine.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Mue</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>Votre queue laisse une peau qui ferme les anneaux sans vous arrêter.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Pare-chocs</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Un choc de plus par salle ne coûte pas de cœur.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Écailles collantes</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Les bêtes qui touchent votre corps y restent collées.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>Parfois, vous virez tout seul avant un choc.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Grand cœur</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>Vous avez un cœur de plus.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>Parfois, un coup ne vous coûte rien.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Boucle lâche</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Un anneau se ferme même à une case près.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Onde de choc</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Une prise étourdit les bêtes proches.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Sables mouvants</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>L’intérieur d’une prise devient du sable qui engloutit les bêtes.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>Effet domino</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Une bête enlacée emporte ses voisines.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Grand anneau</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Les anneaux peuvent doubler, et vous entrez plus long dans chaque salle.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Tourbillon</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Trois virages du même côté étourdissent les bêtes proches.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Élan</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Chaque prise vous allonge jusqu’à la fin de la salle.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Un anneau attire aussi une bête proche restée dehors.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Étreinte</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>Quelques prises rendent un cœur.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Couleuvre</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Trois cœurs, et tous les choix restent ouverts.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Long dès le départ, pour d’immenses anneaux.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Vipère</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Courte et féroce, avec seulement deux cœurs.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Serpent de lait</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Se faufile à travers lui-même et vit pour manger.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Trois mondes, chacun avec trois salles et un boss.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Plus de bêtes arrivent à la fois.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>Les salles laissent moins de temps.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Un boss vaincu ne rend pas de cœur.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Chaque choc coûte un cœur.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Venin</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>Après quelques repas, votre morsure suivante avale une bête.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Crachat</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Vous crachez un segment sur une bête droit devant.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Terrier</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Une fois par salle, vous percez un mur au lieu de le heurter.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Regard</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>Une bête droit devant vous se fige.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Happement</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Un demi-tour serré happe une bête à côté de vous.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Goût amer</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>Ce qui vous coupe ou vous blesse éclate.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Crocs latéraux</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Vous happez au passage une bête étourdie.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Bélier</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>Après une longue ligne droite, vous écrasez la bête devant vous.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Soif de chasse</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>Quelques morsures rendent un cœur.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Pomme d’or</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>Parfois un repas est en or : il vaut plus et étourdit toute la salle.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Coup de sucre</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Un repas juste après un autre fait éclater une bête proche.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Guérison</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>De nombreux repas rendent un cœur.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>Plus de pommes poussent dans chaque salle.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Appât</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Les bêtes près de la nourriture s’arrêtent pour la flairer.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Bombe à pépins</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>Une pomme mangée explose et fait éclater les bêtes proches.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Ventre plein</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Tant que vous êtes long, un coup coûte des segments, pas un cœur.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Abondance</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>Parfois, un cœur pousse dans la salle.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Croc</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Cette expédition a été jouée avec l’édition %1, inconnue de cette version.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>A battu les trois boss</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>Le choix du pas %1 n’est pas proposé.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>Le serpent part dans une direction bloquée au pas %1.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Un boss demande deux cases sur deux de libres.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>Un casse-tête ne peut pas contenir de bêtes.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Fermez un anneau autour de proies pour les attraper. Les murs aident.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>Attrapé !</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>Doublé !</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>Anneau ×%L1 !</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Trop large</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Le temps presse !</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Cœurs : %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 frappe les colonnes %L2 à %L3, lignes %L4 à %L5. Coups restants : %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>Prochain pas de %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Palier %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Tenez jusqu’à la fin du temps. Les prises l’écourtent.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Danger : %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>Exige une longueur de %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Chocs sans perdre de cœur : %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Pas encore découvert</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>La première entaille par salle ricoche et rend un cœur.</translation>
    </message>
</context>
</TS>
