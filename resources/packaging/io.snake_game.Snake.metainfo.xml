<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.snake_game.Snake</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>Snake developers</developer_name>
  <name>Snake</name>
  <name xml:lang="ar">الثعبان</name>
  <name xml:lang="de">Snake</name>
  <name xml:lang="es">Snake</name>
  <name xml:lang="fr">Snake</name>
  <name xml:lang="hi">स्नेक</name>
  <name xml:lang="id">Snake</name>
  <name xml:lang="it">Snake</name>
  <name xml:lang="ja">スネーク</name>
  <name xml:lang="ko">스네이크</name>
  <name xml:lang="pl">Snake</name>
  <name xml:lang="pt_BR">Snake</name>
  <name xml:lang="ru">Змейка</name>
  <name xml:lang="tr">Yılan</name>
  <name xml:lang="zh_CN">贪吃蛇</name>
  <name xml:lang="zh_TW">貪食蛇</name>
  <summary>Steer the snake to the food, and keep every replay</summary>
  <summary xml:lang="ar">وجّه الثعبان إلى الطعام واحتفظ بإعادة كل لعبة</summary>
  <summary xml:lang="de">Die Schlange zum Futter lenken und jede Wiederholung behalten</summary>
  <summary xml:lang="es">Guía la serpiente hasta la comida y guarda cada repetición</summary>
  <summary xml:lang="fr">Guidez le serpent vers la nourriture et revoyez chaque partie</summary>
  <summary xml:lang="hi">साँप को खाने तक ले जाएँ और हर रीप्ले सेव रखें</summary>
  <summary xml:lang="id">Arahkan ular ke makanan, dan simpan setiap replay</summary>
  <summary xml:lang="it">Guida il serpente verso il cibo e conserva ogni replay</summary>
  <summary xml:lang="ja">ヘビをエサへ導き、すべてのリプレイを残そう</summary>
  <summary xml:lang="ko">뱀을 움직여 먹이를 먹고, 모든 리플레이를 간직하세요</summary>
  <summary xml:lang="pl">Prowadź węża do jedzenia i zachowaj każdą powtórkę</summary>
  <summary xml:lang="pt_BR">Guie a cobra até a comida e guarde cada replay</summary>
  <summary xml:lang="ru">Ведите змейку к еде и пересматривайте любую игру</summary>
  <summary xml:lang="tr">Yılanı yeme götür, her tekrarı sakla</summary>
  <summary xml:lang="zh_CN">引导蛇吃到食物，并保留每一局的回放</summary>
  <summary xml:lang="zh_TW">操控蛇去吃食物，每一局都能重播</summary>
  <description>
    <p>
      Steer the snake to the food, on open boards, in mazes or on levels that you draw. Play alone, take the daily
      challenge, or share the keyboard with friends and bots.
    </p>
    <p>Every game is kept with its replay: watch it, race its ghost, or take over at any move.</p>
  </description>
  <launchable type="desktop-id">snake-game.desktop</launchable>
  <provides>
    <binary>snake-game</binary>
    <mediatype>application/x-snake-replay</mediatype>
    <mediatype>application/x-snake-level</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
