"""The names that are recorded, so that they are spoken on a computer with no voice of its own.

The list is model-written, and leans to English-speaking countries.
"""

_FAMILY = """
Mum Mummy Mom Mommy Mam Mammy Mama Ma Mother Dad Daddy Dada Papa Pa Pop Pops Father Nan Nana Nanna Nanny
Gran Granny Grandma Grandad Granddad Grandpa Gramps Grampy Oma Opa Nonna Nonno Abuela Abuelo Auntie Aunty
Aunt Uncle Sis Bro Baby
"""
_FIRST = """
Aaron Abigail Ada Adam Aiden Aisha Alex Alexander Alfie Ali Alice Amelia Amy Anna Archie Aria Arlo Arthur
Ava Avery Bella Ben Benjamin Billy Bonnie Caleb Camila Carter Charlie Charlotte Chloe Clara Connor Daisy
Daniel David Dylan Eleanor Eli Elijah Elizabeth Ella Ellie Elsie Emilia Emily Emma Erin Ethan Eva Evelyn
Evie Ezra Fatima Felix Finley Finn Florence Freddie Freya Gabriel George Georgia Grace Hannah Harper Harry
Hazel Henry Holly Hudson Hugo Imogen Iris Isaac Isabella Isabelle Isla Ivy Jack Jackson Jacob Jake James
Jamie Jasmine Jayden Jessica Joe John Joseph Josh Joshua Jude Julia Kai Kate Katie Layla Leah Leo Levi Lewis
Liam Lily Logan Lola Louis Luca Lucas Lucy Luke Luna Madison Maisie Maria Mary Mason Mateo Matilda Matthew
Max Maya Megan Mia Michael Mila Millie Molly Muhammad Nathan Noah Nora Oliver Olivia Ollie Omar Oscar Owen
Penelope Peter Phoebe Poppy Priya Riley Rory Rose Rosie Ruby Ryan Sam Samuel Sarah Scarlett Sebastian Sienna
Sofia Sophia Sophie Stella Teddy Theo Thomas Toby Tom Tommy Violet William Willow Zach Zara Zoe
"""
NAMES = (*_FAMILY.split(), *_FIRST.split())
