# What headers and tabs are often called. They only tip a guess: what the cells hold comes first.
# Case, accents, spaces and punctuation don't matter. Where several columns fit, the earlier word wins.
name: >-
  name cardname nom nombre nome naam namn navn nimi nazwa nazev jmeno nev isim nume kartenname bezeichnung
  название имя назва 名前 名称 名稱 名字 卡名 カード名 이름
title: title cardtitle titre titulo titolo titel tytul заголовок タイトル 标题 제목
card: card carte carta karte kaart karta kort карта label heading front recto
id: id cardid
count: >-
  count cardcount qty quantity copies copy duplication duplicates repeat repeats numberofcopies noofcopies
  nbofcopies numcopies numberindeck amountindeck countindeck quant qnt qnty qt cnt howmany printcount
  quantite qte exemplaires nbexemplaires anzahl anz menge stuck stuckzahl kopien exemplare cantidad cant copias
  ejemplares quantidade qtd qtde quantita qta copie aantal antal antall maara kpl ilosc kopie pocet darab
  adet количество колво кількість копии копий 枚数 数量 數量 张数 張數 수량 매수
maybe_count: >-
  # n nb no nr num number amount amt nombre numero liczba frequency freq x total cards numberofcards numcards
  noofcards nbcartes nombredecartes indeck deck occurrences instances multiplicity print
text: >-
  text cardtext rulestext ruletext rules rule effect effects effecttext ability abilities abilitytext
  texte effet effets texto efecto efectos efeito testo effetto effekt wirkung tekst efekt habilidad
  habilidade fahigkeit текст эффект 効果 效果 テキスト 能力 효과
  description desc body descripcion descricao descrizione beschreibung beschrijving opis popis описание 説明 描述 설명
flavor: >-
  flavor flavour flavortext flavourtext quote lore fluff citation ambiance zitat cita ambientacion
kind: kind cardtype type typ tipo тип 種類 类型 類型 タイプ
image: >-
  image img art artwork picture pic illustration photo bild imagen imagem immagine afbeelding obraz obrazek
  картинка изображение 画像 图片
color: color colour couleur farbe colore cor kleur kolor цвет
back: back cardback backside reverse verso dos ruckseite dorso reverso retro achterkant rewers рубашка 裏 背面
front: front recto vorderseite anverso frente fronte
notes: >-
  notes note comment comments remark remarks todo status statut changelog commentaire commentaires remarque
  remarques notiz notizen kommentar bemerkung anmerkung notas nota comentarios observaciones commenti uwagi
  заметки комментарий примечание 備考 备注 メモ
numbering: "# no n nr num number row index idx unnamed0"
cut: cut removed deleted dropped
total: >-
  total totals totaux totale totales gesamt summe suma somme soma totaal razem celkem итого всего 合計 合计 总计
token: >-
  token tokens counter counters chit chits marker markers jeton jetons pion pions marqueurs ficha fichas
  segnalini gettoni plattchen fiches zetony жетоны トークン
not_cards: >-
  notes note ideas todo stats statistics statistiques statistik summary totals analysis balance balancing math
  calculations calc settings config readme instructions changelog log history playtest playtests legend
  glossary lookup lookups defines definitions keywords icons pivot meta metadata old archive backup template
  scratch rules notizen notas resumen
