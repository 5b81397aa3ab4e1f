<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>app::gui::Session</name>
    <message>
        <source>Your saved games were damaged</source>
        <translation>저장된 게임 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>Games are not being saved</source>
        <translation>게임이 저장되지 않고 있습니다</translation>
    </message>
    <message>
        <source>What could be read was carried over. The damaged file is kept as %1</source>
        <translation>읽을 수 있는 기록은 옮겨 두었습니다. 손상된 파일은 지우지 않고 보관했습니다: %1</translation>
    </message>
    <message>
        <source>%1 is from a newer Noripan and is left untouched. You can play, but update Noripan to save again.</source>
        <translation>%1 파일은 더 새로운 놀이판에서 만든 것이라 그대로 두었습니다. 게임은 할 수 있지만, 저장하려면 놀이판을 업데이트하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). You can play; to save again, check the disk and restart Noripan.</source>
        <translation>%1 폴더에 쓸 수 없습니다(%2). 게임은 할 수 있습니다. 저장하려면 디스크를 확인하고 놀이판을 다시 켜세요.</translation>
    </message>
    <message>
        <source>%1 may be full or read-only (%2). Play on: Noripan tries again at every move.</source>
        <translation>%1 폴더가 가득 찼거나 읽기 전용인 것 같습니다(%2). 계속하셔도 됩니다. 한 수마다 다시 저장해 봅니다.</translation>
    </message>
    <message>
        <source>The computer could not finish thinking</source>
        <translation>컴퓨터가 생각을 끝내지 못했습니다</translation>
    </message>
    <message>
        <source>Memory may have run out (%1). Your game is saved; restart Noripan to go on.</source>
        <translation>메모리가 모자란 것 같습니다(%1). 게임은 저장되어 있으니 놀이판을 다시 열어 이어 하세요.</translation>
    </message>
</context>
</TS>
